/** Every English key, except the forms of number that Chinese doesn't have. */
export type Translation<T> = {
  [Key in keyof T as Key extends `${string}_${'one' | 'two' | 'few'}` ? never : Key]: T[Key] extends string
    ? string
    : Translation<T[Key]>
}
