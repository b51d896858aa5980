import { deferred } from '@/lib/deferred'

export type { PickerItem } from './BasePicker'

export const Picker = deferred(async () => (await import('./BasePicker')).Picker)
