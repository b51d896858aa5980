import { cached, guess } from '@/api/queries'
import type { Card, Place } from '@/api/types'
import { act } from '../shell/act'
import { currentBoard } from '../shell/navigation'
import { offerToFinishSubtasks } from '../task/finish'
import { focusTask } from '../task/focus'
import { withCardMoved } from './layout'

/** The one way that a task changes lists or places, whether by pointer, keyboard or menu. */
export function moveCard(card: Card, listId: string, place?: Place) {
  const done = cached.board(card.boardId)?.columns.find(({ list }) => list.id === listId)?.list.kind === 'done'
  const shown = guess.all(
    guess.card(card.number, { listId, done }),
    guess.board(card.boardId, (view) => withCardMoved(view, card.number, listId, place ?? {})),
  )
  const offers = done && !card.done ? offerToFinishSubtasks(card) : []
  return act(
    'EditTask',
    { number: card.number, fields: {}, move: { list: listId, inColumn: place } },
    { guess: shown, offers },
  )
}

/** Gives the focus to the first card, for an arrow key pressed while no card has it. */
export function enterBoard() {
  focusTask(cached.board(currentBoard()?.id ?? '')?.columns.find(({ cards }) => cards.length > 0)?.cards[0])
}
