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

-- People are shared by all boards.
CREATE TABLE people (
  id       TEXT NOT NULL PRIMARY KEY,
  name     TEXT NOT NULL UNIQUE COLLATE NOCASE,
  color    TEXT NOT NULL,
  share    INTEGER NOT NULL CHECK (share BETWEEN 1 AND 100), -- Per cent of a working day.
  days_off TEXT NOT NULL CHECK (json_valid(days_off)), -- JSON: days, in order.
  me       INTEGER NOT NULL,
  former_names TEXT NOT NULL -- One on each line. A document may still use them.
) STRICT;
CREATE UNIQUE INDEX people_who_are_me ON people (me) WHERE me;

CREATE TABLE milestones (
  id       TEXT NOT NULL PRIMARY KEY,
  board_id TEXT NOT NULL REFERENCES boards,
  name     TEXT NOT NULL,
  start    TEXT NOT NULL, -- Only a sprint has one.
  due      TEXT NOT NULL, -- '' if an import gave only the name.
  former_names TEXT NOT NULL, -- As for people.
  CHECK (start = '' OR due = '' OR start <= due)
) STRICT;
CREATE UNIQUE INDEX milestones_by_name ON milestones (board_id, name COLLATE NOCASE);

ALTER TABLE boards ADD COLUMN parents_follow INTEGER NOT NULL DEFAULT 0; -- A parent starts and finishes with its subtasks.
ALTER TABLE boards ADD COLUMN at_once INTEGER NOT NULL DEFAULT 0; -- How many unassigned tasks are worked on together; 0 is one.

-- The table of tasks is rebuilt, as a column that is added would come after the long text.
CREATE TABLE new_tasks (
  number           INTEGER PRIMARY KEY AUTOINCREMENT, -- Never reused, so other rows refer to it.
  id               TEXT NOT NULL UNIQUE,
  board_id         TEXT NOT NULL REFERENCES boards,
  list_id          TEXT NOT NULL REFERENCES lists,
  previous_list_id TEXT REFERENCES lists, -- Where reopening takes a done task.
  parent           INTEGER REFERENCES tasks,
  rank             TEXT NOT NULL, -- Among its siblings.
  position         TEXT NOT NULL, -- In its list.
  title            TEXT NOT NULL,
  marker           TEXT NOT NULL,
  priority         TEXT NOT NULL CHECK (priority IN ('', 'urgent', 'high', 'medium', 'low')),
  start            TEXT NOT NULL,
  due              TEXT NOT NULL,
  estimate         INTEGER NOT NULL CHECK (estimate >= 0), -- Minutes.
  -- A task that has no assignee, or no milestone, has that of the nearest task above it that does.
  assignee_id      TEXT REFERENCES people,
  milestone_id     TEXT REFERENCES milestones,
  waiting          TEXT NOT NULL DEFAULT '', -- What an open task waits for, such as 'legal'. That blocks it.
  claimed_by       TEXT NOT NULL DEFAULT '', -- The name of the agent that works on it.
  claim_key        TEXT NOT NULL DEFAULT '', -- Tells apart two agents of one name.
  repeat           TEXT NOT NULL, -- A rule, such as 'every 2 weeks on mon,thu'.
  repeat_day       INTEGER NOT NULL, -- The day of the month that a short month made it miss, such as 31.
  series           TEXT NOT NULL, -- The id of the first occurrence, if this is a later one.
  origin           TEXT NOT NULL, -- The program that made it.
  created_at       TEXT NOT NULL,
  updated_at       TEXT NOT NULL,
  completed_at     TEXT NOT NULL, -- Set exactly while its list is of kind 'done'.
  cancelled        INTEGER NOT NULL DEFAULT 0, -- It was closed as "won't do".
  -- A subtree goes to the archive or the trash together. Each member holds the id of the
  -- task or list that the user chose, so that the same group comes back.
  archived_with    TEXT NOT NULL,
  archived_at      TEXT NOT NULL,
  trashed_with     TEXT NOT NULL,
  trashed_at       TEXT NOT NULL,
  source_id        TEXT REFERENCES sources,
  source_removed   INTEGER NOT NULL, -- A sync found its item gone.
  conflicts        TEXT NOT NULL, -- JSON, or '': the document's value of each field that the board changed too.
  outdated         TEXT NOT NULL DEFAULT '', -- JSON, or '': its text when it was finished, if its document has changed that since.
  outside_key      TEXT NOT NULL DEFAULT '', -- What another tracker calls it, such as GAR-12.
  link             TEXT NOT NULL DEFAULT '', -- A web address, such as that of its issue there.
  -- Long text comes last, so that a scan of the other columns doesn't read it.
  source_path      TEXT NOT NULL, -- The texts of the items above it, one a line.
  source_text      TEXT NOT NULL, -- Its text before it was shortened to a title.
  description      TEXT NOT NULL,
  CHECK (start = '' OR due = '' OR start <= due),
  CHECK (NOT cancelled OR completed_at != '')
) STRICT;
INSERT INTO new_tasks (
  number, id, board_id, list_id, previous_list_id, parent, rank, position, title, marker, priority, start, due, estimate, repeat,
  repeat_day, series, origin, created_at, updated_at, completed_at, archived_with, archived_at, trashed_with, trashed_at,
  source_id, source_removed, conflicts, source_path, source_text, description
) SELECT * FROM tasks;
DELETE FROM sqlite_sequence WHERE name = 'new_tasks';
UPDATE sqlite_sequence SET name = 'new_tasks' WHERE name = 'tasks';
DROP TABLE tasks;
ALTER TABLE new_tasks RENAME TO tasks;
CREATE INDEX tasks_by_due ON tasks (board_id, trashed_with, archived_with, due) WHERE completed_at = '' AND due != '';
CREATE INDEX tasks_by_parent ON tasks (parent, board_id, rank);
CREATE INDEX tasks_by_list ON tasks (list_id, position);
CREATE INDEX tasks_by_board ON tasks (board_id, trashed_with, archived_with);
-- All that a view needs to arrange a task, as one text. A board is read from here several times more quickly than from its rows.
CREATE INDEX tasks_as_nodes ON tasks (board_id, archived_with, printf('%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s,%s',
  number, coalesce(parent, 0), estimate, list_id, rank, position, priority, start, due, created_at, completed_at,
  cancelled, source_removed, outdated != '', assignee_id, milestone_id, archived_with)) WHERE trashed_with = '';
CREATE INDEX tasks_in_trash ON tasks (trashed_with) WHERE trashed_with != '';
CREATE INDEX tasks_by_series ON tasks (series) WHERE series != '';
CREATE INDEX tasks_that_repeat ON tasks (board_id) WHERE repeat != '';
CREATE INDEX tasks_that_wait ON tasks (board_id) WHERE waiting != '';
CREATE INDEX tasks_by_claim ON tasks (claim_key) WHERE claim_key != '';
CREATE INDEX tasks_by_assignee ON tasks (assignee_id, board_id) WHERE assignee_id IS NOT NULL;
CREATE INDEX tasks_by_milestone ON tasks (milestone_id, board_id) WHERE milestone_id IS NOT NULL;

-- The dates that a schedule gave a task. While the task still has them, the forecast is free to work them out again.
CREATE TABLE scheduled_dates (
  task      INTEGER NOT NULL PRIMARY KEY REFERENCES tasks,
  start     TEXT NOT NULL,
  due       TEXT NOT NULL,
  first_day TEXT NOT NULL -- Of that schedule.
) STRICT, WITHOUT ROWID;

-- The days that a task's bar covered when its board's baseline was saved.
CREATE TABLE baselines (
  task     INTEGER NOT NULL PRIMARY KEY REFERENCES tasks,
  start    TEXT NOT NULL,
  due      TEXT NOT NULL,
  saved_on TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE comments (
  task      INTEGER NOT NULL REFERENCES tasks,
  id        TEXT NOT NULL,
  at        TEXT NOT NULL,
  edited_at TEXT NOT NULL,
  origin    TEXT NOT NULL,
  author    TEXT NOT NULL, -- The name of a person or an agent; '' for the user, while no person is "me".
  text      TEXT NOT NULL, -- Markdown.
  PRIMARY KEY (task, id)
) STRICT;

ALTER TABLE history ADD COLUMN was TEXT NOT NULL DEFAULT ''; -- The value before, if it is short.
CREATE INDEX history_by_time ON history (at);

-- Each text that a document has had. The newest is in sources, and each version holds the way back to the one before.
CREATE TABLE versions (
  source_id TEXT NOT NULL REFERENCES sources,
  number    INTEGER NOT NULL, -- From 1.
  at        TEXT NOT NULL,
  origin    TEXT NOT NULL,
  price     TEXT NOT NULL CHECK (price = '' OR json_valid(price)), -- JSON, or '': what its sync did to the work and the forecast.
  back      TEXT NOT NULL CHECK (json_valid(back)), -- JSON: [{Start, End, New}], bytes of its text to replace.
  PRIMARY KEY (source_id, number)
) STRICT;
INSERT INTO versions SELECT id, 1, coalesce(nullif(synced_at, ''), imported_at), '', '', '[]' FROM sources;

-- A source's items become [task, lines since the last item's first, further lines], one to a line,
-- so that an edit to the document changes only the items near it.
UPDATE sources SET items = (
  SELECT '[' || coalesce(group_concat(json_array(task, first - previous, last - first), ',' || char(10) ORDER BY place), '') || ']'
  FROM (SELECT key AS place, value ->> 0 AS task, value ->> 1 AS first, value ->> 2 AS last,
    lag(value ->> 1, 1, 0) OVER (ORDER BY key) AS previous FROM json_each(items)));

-- A file on a task. The task's description and comments refer to it by its name.
CREATE TABLE attachments (
  task     INTEGER NOT NULL REFERENCES tasks,
  name     TEXT NOT NULL,
  hash     TEXT NOT NULL, -- Its content, in chunks.
  size     INTEGER NOT NULL,
  picture  INTEGER NOT NULL, -- It can be shown in place.
  added_at TEXT NOT NULL,
  PRIMARY KEY (task, name)
) STRICT, WITHOUT ROWID;

-- A picture of an imported Word file. It is kept apart from the document's text, which a sync compares.
CREATE TABLE source_pictures (
  source_id TEXT NOT NULL REFERENCES sources,
  place     INTEGER NOT NULL, -- Among the document's pictures, from 0.
  line      INTEGER NOT NULL, -- The line that it follows.
  follows   TEXT NOT NULL, -- The text of that line, by which it is found after the lines have moved.
  hash      TEXT NOT NULL, -- '' if the picture is too large, or in a format that can't be shown.
  PRIMARY KEY (source_id, place)
) STRICT, WITHOUT ROWID;

-- The contents of files, each stored once. This table is not journalled: a content stays while a row or an undo step refers to it.
CREATE TABLE chunks (
  hash TEXT NOT NULL, -- The SHA-256 of the whole content, in hexadecimal. An empty file has one empty chunk.
  part INTEGER NOT NULL, -- From 0.
  data BLOB NOT NULL, -- A JSON export has it in base64.
  PRIMARY KEY (hash, part)
) STRICT;
