import { useQuery } from '@tanstack/react-query'
import { queryClient } from '@/api/client'
import { blocksQuery, viewQuery } from '@/api/queries'
import type { Block, Term } from '@/api/types'
import type { Shown } from './reading'

/** As in Go's GetBlocks. */
const BLOCKS_IN_PAGE = 50
const ROWS_AT_FIRST = 30

export function layoutQuery({ source, version, newest }: Shown, filter: Term[]) {
  const shown = { document: source.id, version: newest ? undefined : version }
  return viewQuery(
    'GetDocument',
    { ...shown, query: { boards: [source.boardId], filter, sort: '', descending: false } },
    ({ tasks }) => tasks.slice(0, ROWS_AT_FIRST).filter(Boolean),
    ({ digest }) => queryClient.prefetchQuery(blocksQuery(digest, { ...shown, page: 0 })),
  )
}

/** A task that is only on the board has no block, and the index -1. */
export function useBlock(
  document: string,
  version: number | undefined,
  digest: string,
  index: number,
): Block | undefined {
  const page = Math.floor(index / BLOCKS_IN_PAGE)
  const { data } = useQuery({
    ...blocksQuery(digest, { document, version, page }),
    enabled: index >= 0,
    // An edit changes the digest, and most rows keep their text.
    placeholderData: (previous, query) => (query?.queryKey[2] === page ? previous : undefined),
  })
  return data?.[index % BLOCKS_IN_PAGE]
}
