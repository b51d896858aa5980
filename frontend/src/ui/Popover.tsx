import { deferred } from '@/lib/deferred'

export const Popover = deferred(
  async () => (await import('./BasePopover')).Popover,
  ({ trigger }) => trigger,
)

export const PopoverAt = deferred(async () => (await import('./BasePopover')).PopoverAt)
