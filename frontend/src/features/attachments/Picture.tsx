import i18next from 'i18next'
import { Download, Image, Maximize2 } from 'lucide-react'
import { type MouseEvent, type ReactNode, useState } from 'react'
import { useTranslation } from '@/locales'
import { Button } from '@/ui/Button'
import { DialogButtons, DialogText, showDialog } from '@/ui/Dialog'
import styles from './Attachments.module.css'

interface PictureProps {
  address: string
  name: string
  save?: () => unknown
}

/** A picture in its place, which a click enlarges. The children stand in for one that can't be shown. */
export function Picture({ children, ...picture }: PictureProps & { children?: ReactNode }) {
  const { t } = useTranslation()
  const [failed, setFailed] = useState<string>()
  if (failed === picture.address) return children ?? <MissingPicture />
  function onClick(event: MouseEvent) {
    event.preventDefault() // It may be inside a link.
    event.stopPropagation()
    enlarge(picture)
  }
  return (
    <button
      type="button"
      className={styles.picture}
      aria-label={t('files.enlarge', { name: picture.name })}
      onClick={onClick}
    >
      <img src={picture.address} alt={picture.name} draggable={false} onError={() => setFailed(picture.address)} />
    </button>
  )
}

export const MissingPicture = () => (
  <span className={styles.missing}>
    <Image size={13} /> {i18next.t('files.cannotShow')}
  </span>
)

export const enlarge = (picture: PictureProps) =>
  showDialog({ title: picture.name, wide: true, content: () => <Enlarged {...picture} /> })

function Enlarged({ address, name, save }: PictureProps) {
  const { t } = useTranslation()
  const [actual, setActual] = useState(false)
  return (
    <>
      <DialogText>
        <img className={styles.enlarged} data-actual={actual} src={address} alt={name} draggable={false} />
      </DialogText>
      <DialogButtons>
        <Button icon={Maximize2} aria-pressed={actual} onClick={() => setActual(!actual)}>
          {t('files.actualSize')}
        </Button>
        {save && (
          <Button look="primary" icon={Download} onClick={save}>
            {t('files.save')}
          </Button>
        )}
      </DialogButtons>
    </>
  )
}
