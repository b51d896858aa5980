import { afterAll, expect, test, vi } from 'vitest'
import { refresh } from './client'
import { fetchCard } from './queries'

const call = vi.hoisted(() => {
  vi.stubGlobal('window', {})
  return vi.fn()
})
vi.mock('./browserHost', () => ({ browserHost: () => ({ call }) }))
vi.mock('./windowHost', () => ({}))
afterAll(() => vi.unstubAllGlobals())

test('a card that is being fetched as the file changes still arrives, as it is after the change', async () => {
  call.mockReturnValueOnce(new Promise(() => {})).mockResolvedValue([{ number: 1, title: 'After' }])
  const card = fetchCard(1)
  await vi.waitFor(() => expect(call).toHaveBeenCalled())
  refresh()
  expect(await card).toMatchObject({ title: 'After' })
})

test('a real failure is passed on', async () => {
  call.mockRejectedValue(new Error('No connection'))
  await expect(fetchCard(2)).rejects.toThrow('No connection')
})
