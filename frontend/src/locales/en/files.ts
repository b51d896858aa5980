export const files = {
  files: {
    title: 'Files',
    attach: 'Attach a file…',
    attachToDescription: 'Add a file to the description',
    attachToComment: 'Add a file to the comment',
    attaching: 'Attaching {{name}}…',
    save: 'Save',
    saveNamed: 'Save {{name}}',
    remove: 'Remove {{name}}',
    enlarge: 'Enlarge {{name}}',
    actualSize: 'Actual size',
    picture: 'Picture',
    cannotShow: 'This picture can’t be shown',
    tooLarge: '“{{name}}” is over the limit of {{limit}} MB for a file.',
    attached: 'Attached {{value}}',
    detached: 'Removed the file {{value}}',
  },
}
