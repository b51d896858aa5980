export namespace app {
	
	export interface BoardRequest {
	    board: string;
	}
	export interface Lane {
	    value: string;
	    cards: number[];
	}
	export interface Column {
	    list: store.List;
	    cards: number[];
	}
	export interface BoardView {
	    board: store.Board;
	    columns: Column[];
	    lanes: Lane[];
	    intake: string;
	    archived: number[];
	    sources: store.Source[];
	}
	export interface BoardViewRequest {
	    board: string;
	    cards?: string;
	    lanes?: string;
	}
	export interface Calendar {
	    days: Record<string, Array<number>>;
	    undated: number[];
	}
	
	export interface CreateBoardRequest {
	    name: string;
	    language: string;
	}
	export interface CreateListRequest {
	    board: string;
	    name: string;
	}
	export interface TaskFields {
	    title?: string;
	    description?: string;
	    priority?: string;
	    start?: string;
	    due?: string;
	    estimate?: string;
	    labels?: string[];
	    addLabels?: string[];
	    removeLabels?: string[];
	}
	export interface CreateTaskRequest {
	    board?: string;
	    list?: string;
	    parent?: number;
	    fields: TaskFields;
	    inColumn?: store.Place;
	    language?: string;
	}
	export interface DateChange {
	    number: number;
	    start: string;
	    due: string;
	    pushed?: boolean;
	}
	export interface DecodeRequest {
	    data: string;
	    encoding?: string;
	}
	export interface EditBoardRequest {
	    board: string;
	    name?: string;
	    color?: string;
	    starred?: boolean;
	    place?: store.Place;
	}
	export interface EditLabelRequest {
	    label: string;
	    name?: string;
	    color?: string;
	}
	export interface EditListRequest {
	    list: string;
	    name?: string;
	    kind?: string;
	    color?: string;
	    starred?: boolean;
	    wipLimit?: number;
	    place?: store.Place;
	}
	export interface Move {
	    board?: string;
	    parent?: number;
	    amongSiblings?: store.Place;
	    list?: string;
	    inColumn?: store.Place;
	}
	export interface EditTaskRequest {
	    number: number;
	    fields: TaskFields;
	    move: Move;
	    spell?: string;
	}
	export interface EditTasksRequest {
	    numbers: number[];
	    fields: TaskFields;
	    move: Move;
	}
	export interface FindRequest {
	    board?: string;
	    filter: string;
	}
	export interface FinishRequest {
	    numbers: number[];
	    subtasks?: boolean;
	}
	export interface GanttLink {
	    from: number;
	    kind: string;
	    to: number;
	    conflict?: boolean;
	}
	export interface Row {
	    number: number;
	    level?: number;
	    first?: string;
	    last?: string;
	    critical?: boolean;
	}
	export interface RowGroup {
	    key: string;
	    rows: Row[];
	}
	export interface Gantt {
	    groups: RowGroup[];
	    links: GanttLink[];
	}
	
	export interface ImportRequest {
	    text: string;
	    options: parser.Options;
	    name?: string;
	    board?: string;
	    list?: string;
	    keep?: number[];
	    keepAll?: boolean;
	    dryRun?: boolean;
	    language?: string;
	}
	export interface ImportResult {
	    step: store.Step;
	    boardId: string;
	    board: string;
	    created: number;
	    skipped: number;
	    warnings: parser.Warning[];
	}
	export interface LabelRequest {
	    label: string;
	}
	
	export interface ListRequest {
	    list: string;
	}
	
	export interface None {
	
	}
	export interface Outcome {
	    step: store.Step;
	    id?: string;
	    number?: number;
	}
	export interface Week {
	    firstDay: number;
	    workdays: number[];
	    daysOff: string[];
	    extraDays: string[];
	}
	export interface Preferences {
	    theme?: string;
	    language?: string;
	    location?: string;
	    views?: string;
	    importDraft?: string;
	    week?: Week;
	}
	export interface PreviewCounts {
	    tasks: number;
	    subtasks: number;
	    duplicates: number;
	    merged: number;
	    folded: number;
	    notes: number;
	}
	export interface PreviewRow {
	    line: number;
	    endLine: number;
	    lastLine: number;
	    level: number;
	    title: string;
	    role: string;
	    reason: string;
	    branch?: boolean;
	    marker?: string;
	    done?: boolean;
	    priority?: string;
	    start?: string;
	    due?: string;
	    list?: string;
	    labels?: string[];
	    after?: string[];
	    duplicate?: number;
	    differs?: boolean;
	    under?: number;
	}
	export interface Preview {
	    board: string;
	    boardId: string;
	    list: string;
	    lists: store.List[];
	    rows: PreviewRow[];
	    counts: PreviewCounts;
	    warnings: parser.Warning[];
	    problem?: say.Text;
	}
	
	
	export interface PurgeRequest {
	    ids: string[];
	}
	export interface PushRequest {
	    board: string;
	    numbers: number[];
	    dryRun?: boolean;
	}
	
	
	export interface ScheduleRequest {
	    board: string;
	    from?: string;
	    atOnce?: number;
	    everything?: boolean;
	    dryRun?: boolean;
	}
	export interface ScheduleResult {
	    step: store.Step;
	    changes: DateChange[];
	}
	export interface SearchRequest {
	    board?: string;
	    text: string;
	    archived?: boolean;
	}
	export interface ShiftRequest {
	    numbers: number[];
	    days: number;
	    subtasks?: boolean;
	}
	export interface SourceRequest {
	    source: string;
	}
	export interface TableRequest {
	    board: string;
	    sort?: string;
	    descending?: boolean;
	}
	export interface Task {
	    id: string;
	    number: number;
	    board: string;
	    list: string;
	    parent?: number;
	    title: string;
	    marker: string;
	    done: boolean;
	    blocked: boolean;
	    priority: string;
	    start: string;
	    due: string;
	    estimate: number;
	    labels: string[];
	    created: string;
	    updated: string;
	    completed: string;
	    archived: boolean;
	    trashed: boolean;
	}
	export interface TaskDetail {
	    description: string;
	    ancestors: number[];
	    subtasks: number[];
	    relations: store.Relation[];
	    history: store.Event[];
	    source?: store.Source;
	    sourceLine: number;
	}
	
	export interface TaskRequest {
	    number: number;
	}
	export interface TasksRequest {
	    numbers: number[];
	}
	export interface UndoRequest {
	    step?: number;
	    own?: boolean;
	    skip?: boolean;
	}
	
	export interface Workspace {
	    boards: store.Board[];
	    labels: store.Label[];
	    path: string;
	}

}

export namespace desktop {
	
	export interface ChooseRequest {
	    title: string;
	    documents: string;
	    allFiles: string;
	}
	export interface CloseRequest {
	    saved: boolean;
	}
	export interface File {
	    name: string;
	    data: string;
	}
	export interface LinkRequest {
	    url: string;
	}

}

export namespace parser {
	
	export interface Choice {
	    line: number;
	    role: string;
	    title: string;
	}
	export interface Options {
	    depth: number;
	    mode: string;
	    literal: boolean;
	    section: string;
	    sectionLine: number;
	    choices: Choice[];
	}
	export interface Warning {
	    line: number;
	    message: say.Text;
	}

}

export namespace say {
	
	export interface Text {
	    en: string;
	    zh: string;
	}

}

export namespace store {
	
	export interface Board {
	    id: string;
	    name: string;
	    color: string;
	    starred: boolean;
	    created: string;
	}
	export interface Card {
	    number: number;
	    boardId: string;
	    listId: string;
	    parent: number;
	    title: string;
	    marker: string;
	    priority: string;
	    start: string;
	    due: string;
	    estimate: number;
	    labelIds: string[];
	    blockedBy: number[];
	    done: boolean;
	    archived: boolean;
	    trashed: boolean;
	    leaves: number;
	    doneLeaves: number;
	    openSubtasks: number;
	    spanStart: string;
	    spanDue: string;
	}
	export interface Event {
	    at: string;
	    origin: string;
	    field: string;
	    value: string;
	}
	export interface Label {
	    id: string;
	    name: string;
	    color: string;
	}
	export interface List {
	    id: string;
	    boardId: string;
	    name: string;
	    kind: string;
	    color: string;
	    starred: boolean;
	    wipLimit: number;
	}
	export interface Place {
	    neighbor?: string;
	    before?: boolean;
	}
	export interface Relation {
	    from: number;
	    kind: string;
	    to: number;
	}
	export interface Source {
	    id: string;
	    boardId: string;
	    name: string;
	    title: string;
	    imported: string;
	}
	export interface SourceText {
	    notes: string;
	    document: string;
	}
	export interface Status {
	    revision: number;
	    saved: boolean;
	}
	export interface Step {
	    id: number;
	    label: say.Text;
	}
	export interface TrashItem {
	    kind: string;
	    id: string;
	    number: number;
	    name: string;
	    board: string;
	    tasks: number;
	    trashed: string;
	}

}

