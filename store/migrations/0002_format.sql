-- What the user wants done with the rows of a document that have a name or a sub-label, such as "Input".
CREATE TABLE name_roles (
  folded TEXT NOT NULL PRIMARY KEY, -- The name, in the form in which the parser compares two.
  name   TEXT NOT NULL,
  role   TEXT NOT NULL CHECK (role IN ('task', 'note'))
) STRICT, WITHOUT ROWID;

-- A linked file that is about to be replaced, or was. The file and this one can't change in one transaction, so the row
-- is committed before the rename, and deleted when its source gets the new text. It is neither journalled nor exported.
CREATE TABLE file_writes (
  draft     TEXT NOT NULL PRIMARY KEY, -- The path of the temporary file, which is there until the rename.
  source_id TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
  origin    TEXT NOT NULL,
  path      TEXT NOT NULL, -- The linked file.
  stamp     TEXT NOT NULL, -- Its size and time before; '' if the draft has the same.
  base      TEXT NOT NULL, -- A digest of the source's text before.
  options   TEXT NOT NULL, -- These four are the source's once the file is replaced.
  items     TEXT NOT NULL,
  notes     TEXT NOT NULL,
  document  TEXT NOT NULL
) STRICT;
