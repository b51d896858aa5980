import react from '@vitejs/plugin-react'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  // frontend.go puts a fresh nonce in its place for each page load.
  html: { cspNonce: 'SLIPWAY_NONCE' },
  build: {
    // Left to Vite, these would rise unseen. The oldest macOS in build/packages.mk follows from the first.
    target: ['safari16.4', 'chrome111', 'firefox114'],
    // The files come from memory, not a network, so a larger one costs little.
    chunkSizeWarningLimit: 700,
    assetsInlineLimit: 0,
    // WebKit runs a script that is all ASCII as it is. Any other it first copies, at two bytes a character.
    rolldownOptions: { output: { minify: { compress: true, mangle: true, codegen: { asciiOnly: true } } } },
  },
  test: { include: ['src/**/*.test.ts'] },
})
