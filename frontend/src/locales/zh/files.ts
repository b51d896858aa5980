import type { files as english } from '@/locales/en/files'
import type { Translation } from '@/locales/translation'

export const files: Translation<typeof english> = {
  files: {
    title: '附件',
    attach: '添加附件…',
    attachToDescription: '在描述中添加文件',
    attachToComment: '在评论中添加文件',
    attaching: '正在附加 {{name}}…',
    save: '保存',
    saveNamed: '保存 {{name}}',
    remove: '移除 {{name}}',
    enlarge: '放大 {{name}}',
    actualSize: '实际大小',
    picture: '图片',
    cannotShow: '无法显示此图片',
    tooLarge: '“{{name}}”超过单个文件 {{limit}} MB 的上限。',
    attached: '添加了附件 {{value}}',
    detached: '移除了附件 {{value}}',
  },
}
