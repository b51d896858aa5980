-- What the user wants done with the rows of a document that have a name or a sub-label, such as "Input".
CREATE TABLE name_roles (
  folded TEXT NOT NULL PRIMARY KEY, -- The name, in the form in which the parser compares two.
  name   TEXT NOT NULL,
  role   TEXT NOT NULL CHECK (role IN ('task', 'note'))
) STRICT, WITHOUT ROWID;
