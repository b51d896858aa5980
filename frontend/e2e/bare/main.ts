// The page of app/desktop/bare.
import { createRoot } from 'react-dom/client'

createRoot(document.getElementById('root') ?? document.body).render('A bare window. '.repeat(500))
