import { common } from './common'
import { data } from './data'
import { documents } from './documents'
import { exchange } from './exchange'
import { files } from './files'
import { planning } from './planning'
import { tasks } from './tasks'
import { views } from './views'

export const zh = { ...common, ...data, ...documents, ...exchange, ...files, ...planning, ...tasks, ...views }
