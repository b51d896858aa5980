import i18next from 'i18next'
import { CircleAlert } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { explain } from '@/api/error'
import { Button } from './Button'
import { Notice } from './Page'

/** Keeps a fault in one page from blanking the window. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {}

  static getDerivedStateFromError = (error: unknown) => ({ error })

  override render() {
    if (!this.state.error) return this.props.children
    return (
      <Notice icon={CircleAlert} heading="h1" title={i18next.t('errors.loading')} text={explain(this.state.error)}>
        <Button onClick={() => this.setState({ error: undefined })}>{i18next.t('common.retry')}</Button>
      </Notice>
    )
  }
}
