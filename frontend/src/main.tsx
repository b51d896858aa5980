import './ui/base.css'
import './locales'
import { CSPProvider } from '@base-ui/react/csp-provider'
import { QueryClientProvider } from '@tanstack/react-query'
import { type ReactNode, StrictMode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { queryClient } from './api/client'
import { CannotOpen } from './features/data/FileProblem'
import { styleNonce } from './lib/nonce'
import { App } from './pages/shell/App'
import { start } from './pages/shell/start'

const root = createRoot(document.getElementById('root') ?? document.body)

function render(content: ReactNode) {
  // At once, so that the page asks for its data before the first paint, and not after it.
  flushSync(() =>
    root.render(
      <StrictMode>
        <CSPProvider nonce={styleNonce}>
          <QueryClientProvider client={queryClient}>{content}</QueryClientProvider>
        </CSPProvider>
      </StrictMode>,
    ),
  )
}

start(
  () => render(<App />),
  (error) => render(<CannotOpen error={error} />),
)
