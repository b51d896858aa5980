import './ui/base.css'
import './locales'
import { CSPProvider } from '@base-ui/react/csp-provider'
import { QueryClientProvider } from '@tanstack/react-query'
import { type ReactNode, StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { queryClient } from './api/client'
import { App } from './features/shell/App'
import { CannotOpen } from './features/shell/CannotOpen'
import { start } from './features/shell/start'
import { styleNonce } from './lib/nonce'

function render(content: ReactNode) {
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <CSPProvider nonce={styleNonce}>
        <QueryClientProvider client={queryClient}>{content}</QueryClientProvider>
      </CSPProvider>
    </StrictMode>,
  )
}

start().then(
  () => render(<App />),
  (error) => render(<CannotOpen error={error} />),
)
