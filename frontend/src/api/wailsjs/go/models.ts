export namespace app {
	
	export interface About {
	    version: string;
	    canCheckForUpdates: boolean;
	}
	export interface AgentSetup {
	    configuration: string;
	    vscode: string;
	    codex: string;
	    found: boolean;
	}
	export interface AttachRequest {
	    number: number;
	    name: string;
	    data?: string;
	    token?: string;
	}
	export interface BackupHit {
	    number: number;
	    title: string;
	    board: string;
	    done: boolean;
	    archived: boolean;
	    trashed: boolean;
	    missing: boolean;
	}
	export interface BackupRequest {
	    backup: string;
	}
	export interface Preferences {
	    theme?: string;
	    language?: string;
	    location?: string;
	    views?: string;
	    importDraft?: string;
	    documentDraft?: string;
	    commentDrafts?: string;
	    shownReminders?: string;
	    followOffered?: string;
	    week?: tasks.Week;
	    reminders?: reminders.Reminders;
	}
	export interface RestorePreview {
	    id: string;
	    name: string;
	    contents: store.Contents;
	    present?: store.Contents;
	}
	export interface RestoreRequest {
	    id: string;
	}
	export interface SearchBackupRequest {
	    id: string;
	    text: string;
	    most?: number;
	}
	export interface Storage {
	    path: string;
	    size: number;
	    risk: string;
	    pinned: boolean;
	    usual: boolean;
	    backupFolder: string;
	    folderChosen: boolean;
	    backups: store.Backup[];
	    backupFailure?: fault.Error;
	}
	export interface UndoRequest {
	    step?: number;
	    own?: boolean;
	    skip?: boolean;
	}
	export interface Update {
	    latest: string;
	    newer: boolean;
	    link: string;
	}

}

export namespace capture {
	
	export interface Phrase {
	    kind: string;
	    words: string;
	    value: string;
	}
	export interface Line {
	    title: string;
	    phrases: Phrase[];
	}

}

export namespace delta {
	
	export interface Change {
	    line: number;
	    heading: string;
	    before: string;
	    after: string;
	}

}

export namespace desktop {
	
	export interface ChooseRequest {
	    title: string;
	    documents: string;
	    allFiles: string;
	}
	export interface Chosen {
	    path: string;
	    risk: string;
	}
	export interface CloseRequest {
	    saved: boolean;
	}
	export interface CopyRequest {
	    format: string;
	}
	export interface File {
	    name: string;
	    data: string;
	    upload?: string;
	    link?: string;
	}
	export interface LinkRequest {
	    url: string;
	}
	export interface Offered {
	    name: string;
	    token: string;
	}
	export interface PathRequest {
	    kind: string;
	    title: string;
	}
	export interface Place {
	    path: string;
	}
	export interface RemindRequest {
	    language: string;
	}
	export interface RevealRequest {
	    backups: boolean;
	}
	export interface SaveRequest {
	    name: string;
	    text: string;
	    data?: string;
	}
	export interface TitleRequest {
	    title: string;
	}

}

export namespace documents {
	
	export interface Cited {
	    tasks: number[];
	    done: number;
	    total: number;
	}
	export interface Citations {
	    requirements: Record<number, Cited>;
	    uncovered: number[];
	}
	
	export interface CompareRequest {
	    board?: string;
	    document?: string;
	    version?: number;
	    from?: number;
	}
	export interface Comparison {
	    changes: delta.Change[];
	}
	export interface DecodeRequest {
	    data: string;
	    encoding?: string;
	}
	export interface Difference {
	    field: string;
	    board: string;
	    document: string;
	}
	export interface Edit {
	    source: string;
	    base: string;
	    text: string;
	}
	export interface Impact {
	    milestone: string;
	    due: string;
	    before: string;
	    after: string;
	}
	export interface WorkChange {
	    person: string;
	    addedMinutes: number;
	    removedMinutes: number;
	    addedTasks: number;
	    removedTasks: number;
	}
	export interface Price {
	    added: number;
	    changed: number;
	    removed: number;
	    outdated: number;
	    work: WorkChange[];
	    impact: Impact[];
	}
	export interface Version {
	    number: number;
	    at: string;
	    origin: string;
	    price?: Price;
	}
	export interface Listed {
	    source: store.Source;
	    board: string;
	    versions: Version[];
	}
	export interface Excerpt {
	    document: Listed;
	    text: string;
	    sections: string[];
	}
	export interface FileToken {
	    token: string;
	    encoding: string;
	}
	export interface FollowRequest {
	    text: string;
	    name?: string;
	    board?: string;
	    options: parser.Options;
	    prefer?: string;
	    anyway?: boolean;
	    dryRun?: boolean;
	    language?: string;
	}
	export interface SyncResult {
	    step: store.Step;
	    source: store.Source;
	    board: string;
	    digest: string;
	    added: SyncChange[];
	    changed: SyncChange[];
	    moved: SyncChange[];
	    removed: SyncChange[];
	    conflicts: SyncChange[];
	    milestones: SyncChange[];
	    contestedDates: SyncChange[];
	    returned: number;
	    renumbered: number;
	    edited: boolean;
	    unrelated: boolean;
	    warnings: parser.Warning[];
	    notes: delta.Change[];
	    price?: Price;
	}
	export interface SyncChange {
	    key: string;
	    number: number;
	    line: number;
	    marker: string;
	    title: string;
	    under: string;
	    within?: string;
	    fields: Difference[];
	    doubtful?: boolean;
	    outdated?: boolean;
	    likely?: number;
	}
	export interface ImportResult {
	    step: store.Step;
	    boardId: string;
	    board: string;
	    created: number;
	    skipped: number;
	    warnings: parser.Warning[];
	    updated?: number;
	    changes?: SyncChange[];
	    follows?: store.Source;
	}
	export interface Followed {
	    imported?: ImportResult;
	    synced?: SyncResult;
	}
	
	export interface ImportRequest {
	    text: string;
	    options: parser.Options;
	    name?: string;
	    link?: FileToken;
	    board?: string;
	    list?: string;
	    keep?: number[];
	    keepAll?: boolean;
	    dryRun?: boolean;
	    language?: string;
	    parentsFollow?: boolean;
	}
	
	export interface LinkState {
	    source: store.Source;
	    state: string;
	    problem?: fault.Error;
	    readOnly: boolean;
	}
	export interface LinkedFile {
	    Path: string;
	    Encoding: string;
	}
	
	export interface NameRequest {
	    name: string;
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
	    doubted?: boolean;
	    label?: string;
	    branch?: boolean;
	    marker?: string;
	    done?: boolean;
	    priority?: string;
	    start?: string;
	    due?: string;
	    list?: string;
	    labels?: string[];
	    after?: string[];
	    assignee?: string;
	    milestone?: string;
	    estimate?: number;
	    started?: boolean;
	    cancelled?: boolean;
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
	    follows?: store.Source;
	    problem?: say.Text;
	}
	
	
	
	export interface RoleRequest {
	    source: string;
	    line: number;
	    role: string;
	    digest: string;
	}
	export interface SectionRequest {
	    board?: string;
	    document?: string;
	    version?: number;
	    section?: string;
	}
	export interface SourceRequest {
	    source: string;
	}
	
	export interface SyncRequest {
	    source?: string;
	    board?: string;
	    text: string;
	    name?: string;
	    link?: FileToken;
	    reviewed?: string;
	    decisions?: Record<string, string>;
	    prefer?: string;
	    joins?: Record<number, number>;
	    splits?: number[];
	    anyway?: boolean;
	    dryRun?: boolean;
	    noPrice?: boolean;
	}
	
	export interface Text {
	    source: store.Source;
	    version: number;
	    text: string;
	}
	export interface UpdatePart {
	    key: string;
	    kind: string;
	    number: number;
	    title: string;
	    status: string;
	    under: string;
	    within?: string;
	    line: number;
	    old: string;
	    new: string;
	    problem?: say.Text;
	}
	export interface UpdateRequest {
	    source: string;
	    addBoxes?: boolean;
	    skip?: string[];
	    reviewed?: string;
	    dryRun?: boolean;
	}
	export interface UpdateResult {
	    step: store.Step;
	    source: store.Source;
	    digest: string;
	    parts: UpdatePart[];
	    unwritten: UpdatePart[];
	    written: number;
	    diff: string;
	    lacksBoxes: boolean;
	}
	
	export interface VersionRequest {
	    board?: string;
	    document?: string;
	    version?: number;
	}
	
	export interface WrittenBack {
	    ticked: number[];
	    unticked: number[];
	}

}

export namespace exchange {
	
	export interface BeginUploadRequest {
	    name: string;
	    size: number;
	    format?: string;
	}
	export interface ContinueUploadRequest {
	    upload: string;
	    data: string;
	}
	export interface ExportRequest {
	    format: string;
	    query: views.Query;
	    language?: string;
	    numbers?: number[];
	}
	export interface Exported {
	    name: string;
	    text: string;
	    data?: string;
	    tasks: number;
	    leftOut?: say.Text[];
	}
	export interface ImportUploadRequest {
	    upload: string;
	    encoding?: string;
	    table: sheet.TableOptions;
	    board?: string;
	    list?: string;
	    keepAll?: boolean;
	    dryRun?: boolean;
	    language?: string;
	    parentsFollow?: boolean;
	    update?: boolean;
	    decline?: string[];
	    reviewed?: string;
	}
	export interface PreviewBoard {
	    board: string;
	    boardId: string;
	    list: string;
	    lists: store.List[];
	    fields: string[];
	    views: string[];
	}
	export interface PreviewTask {
	    serial: number;
	    level: number;
	    board: string;
	    list: string;
	    title: string;
	    marker?: string;
	    priority?: string;
	    start?: string;
	    due?: string;
	    labels?: string[];
	    done?: boolean;
	    archived?: boolean;
	    trashed?: boolean;
	    duplicate?: number;
	}
	export interface Progress {
	    done: number;
	    total: number;
	}
	export interface RecognizeRequest {
	    text: string;
	}
	export interface SaveTemplateRequest {
	    board: string;
	    name: string;
	    noTasks?: boolean;
	}
	export interface Template {
	    id: string;
	    name: string;
	    saved: boolean;
	}
	export interface TemplateRow {
	    level: number;
	    title: string;
	    priority: string;
	    repeat: string;
	    labels?: string[];
	}
	export interface TemplatePreview {
	    notes: string;
	    lists: template.List[];
	    fields: template.Field[];
	    rows: TemplateRow[];
	    tasks: number;
	}
	export interface TemplateRequest {
	    template: string;
	    language?: string;
	}
	
	export interface TemplatesRequest {
	    language: string;
	}
	export interface UpdateReview {
	    changes: documents.SyncChange[];
	    more: number;
	    added: number;
	    changed: number;
	    unchanged: number;
	    leftOut: string[];
	    digest: string;
	}
	export interface UploadPreview {
	    format: string;
	    table?: sheet.Table;
	    problem?: say.Text;
	    wrongEncoding: boolean;
	    boards: PreviewBoard[];
	    tasks: PreviewTask[];
	    more: number;
	    counts: documents.PreviewCounts;
	    warnings: parser.Warning[];
	    allWarnings: number;
	    review?: UpdateReview;
	}
	export interface UploadRequest {
	    upload: string;
	}

}

export namespace fault {
	
	export interface Error {
	    code: string;
	    message: say.Text;
	}

}

export namespace filter {
	
	export interface Completion {
	    label: string;
	    text: string;
	}
	export interface Mistake {
	    text: string;
	    reason: say.Text;
	    message: say.Text;
	}
	export interface Term {
	    key: string;
	    fields?: string[];
	    values: string[];
	    not?: boolean;
	    all?: boolean;
	}

}

export namespace parser {
	
	export interface Column {
	    name: string;
	    width: number;
	}
	export interface Block {
	    kind: string;
	    line: number;
	    last: number;
	    level?: number;
	    bullet?: string;
	    text: string;
	    title?: string;
	    cells?: string[];
	    columns?: Column[];
	    header?: boolean;
	}
	export interface Choice {
	    line: number;
	    role: string;
	    title: string;
	}
	
	export interface NameChoice {
	    name: string;
	    role: string;
	}
	export interface Options {
	    depth: number;
	    mode: string;
	    literal: boolean;
	    section: string;
	    sectionLine: number;
	    choices: Choice[];
	    names?: NameChoice[];
	    each?: string;
	}
	export interface Warning {
	    line: number;
	    message: say.Text;
	}

}

export namespace planning {
	
	export interface ForecastRequest {
	    board: string;
	    from?: string;
	}
	export interface LateTask {
	    number: number;
	    work: number;
	    ends: string;
	    held?: boolean;
	}
	export interface Load {
	    personId: string;
	    work: number;
	    room: number;
	    ends: string;
	}
	export interface MilestoneForecast {
	    milestone: store.Milestone;
	    tasks: number;
	    done: number;
	    unestimated: number;
	    forecast: string;
	    lateDays: number;
	    daysLeft: number;
	    loads: Load[];
	    lateTasks: number;
	    late: LateTask[];
	}
	export interface MovedMilestone {
	    name: string;
	    ends: string;
	    lateDays: number;
	}
	export interface Overrun {
	    number: number;
	    due: string;
	    ends: string;
	}
	export interface PushRequest {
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
	    changes: tasks.DateChange[];
	    ends?: string;
	    milestones?: MovedMilestone[];
	    overruns?: Overrun[];
	    blockers?: number[];
	}

}

export namespace recurrence {
	
	export interface Rule {
	    every: number;
	    unit: string;
	    weekdays?: number[];
	    nth?: number;
	    afterDone: boolean;
	    until: string;
	}

}

export namespace reminders {
	
	export interface ReminderSubject {
	    tasks?: number[];
	    summary?: boolean;
	}
	export interface Reminder {
	    title: say.Text;
	    body: say.Text;
	    task: number;
	    subject?: ReminderSubject;
	}
	
	export interface Reminders {
	    soon: boolean;
	    daysAhead: number;
	    overdue: boolean;
	    summary: boolean;
	    summaryAt: string;
	}
	export interface ShownRequest {
	    subjects: ReminderSubject[];
	}

}

export namespace report {
	
	export interface BurnUp {
	    svg: string;
	    days: views.BurnUpDay[];
	}
	export interface BurnUpRequest {
	    board: string;
	    days: number;
	    language?: string;
	}
	export interface Picture {
	    name: string;
	    svg: string;
	    width: number;
	    height: number;
	}
	export interface Report {
	    name: string;
	    since: string;
	    page: string;
	    style: string;
	    body: string;
	    markdown: string;
	    richText: string;
	}
	export interface Request {
	    query: views.Query;
	    since?: string;
	    title?: string;
	    withDocuments?: boolean;
	    language?: string;
	}

}

export namespace say {
	
	export interface Text {
	    en: string;
	    zh: string;
	}

}

export namespace sheet {
	
	export interface Column {
	    name: string;
	    role: string;
	    sample: string;
	}
	export interface ColumnChoice {
	    column: string;
	    role: string;
	}
	export interface DateReading {
	    order: string;
	    day: string;
	}
	export interface DateDoubt {
	    row: number;
	    text: string;
	    readings: DateReading[];
	}
	
	export interface Table {
	    columns: Column[];
	    doubt?: DateDoubt;
	    headerRow: number;
	    firstRows: string[];
	    tool: string;
	    sheets?: string[];
	    sheet?: string;
	}
	export interface TableOptions {
	    columns?: ColumnChoice[];
	    dateOrder?: string;
	    noHeader?: boolean;
	    headerRow?: number;
	    sheet?: string;
	}

}

export namespace store {
	
	export interface Event {
	    at: string;
	    origin: string;
	    field: string;
	    value: string;
	    was?: string;
	}
	export interface Activity {
	    task: number;
	    event: Event;
	    author: string;
	    count: number;
	}
	export interface Attachment {
	    name: string;
	    hash: string;
	    size: number;
	    picture: boolean;
	    added: string;
	}
	export interface Backup {
	    name: string;
	    kind: string;
	    at: string;
	    size: number;
	    path: string;
	}
	export interface Board {
	    id: string;
	    name: string;
	    color: string;
	    starred: boolean;
	    created: string;
	    parentsFollow: boolean;
	    atOnce: number;
	}
	export interface BoardSize {
	    name: string;
	    tasks: number;
	}
	export interface Marked {
	    count: number;
	    first: number;
	}
	export interface Value {
	    field: string;
	    option: string;
	    amount: number;
	}
	export interface Card {
	    number: number;
	    id: string;
	    boardId: string;
	    listId: string;
	    parent: number;
	    title: string;
	    marker: string;
	    priority: string;
	    start: string;
	    due: string;
	    estimate: number;
	    repeat: string;
	    assigneeId: string;
	    milestoneId: string;
	    inheritsAssignee: boolean;
	    inheritsMilestone: boolean;
	    labelIds: string[];
	    values: Value[];
	    waiting: string;
	    inheritsWaiting: boolean;
	    claimedBy: string;
	    comments: number;
	    outsideKey: string;
	    link: string;
	    blockedBy: number[];
	    done: boolean;
	    cancelled: boolean;
	    archived: boolean;
	    trashed: boolean;
	    removed: boolean;
	    conflicted: boolean;
	    outdated: boolean;
	    leaves: number;
	    doneLeaves: number;
	    openSubtasks: number;
	    startedLeaves: number;
	    lateLeaves: number;
	    work: number;
	    spanStart: string;
	    spanDue: string;
	    conflictedBeneath: Marked;
	    removedBeneath: Marked;
	    outdatedBeneath: Marked;
	}
	export interface Comment {
	    id: string;
	    at: string;
	    edited: string;
	    origin: string;
	    author: string;
	    text: string;
	}
	export interface Contents {
	    boards: BoardSize[];
	    tasks: number;
	    trashed: number;
	    changed: string;
	}
	
	export interface Option {
	    id: string;
	    name: string;
	    color: string;
	}
	export interface Field {
	    id: string;
	    boardId: string;
	    name: string;
	    kind: string;
	    onCards: boolean;
	    options: Option[];
	}
	export interface Hit {
	    number: number;
	    rank: number;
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
	
	export interface Milestone {
	    id: string;
	    boardId: string;
	    name: string;
	    start: string;
	    due: string;
	}
	export interface NameRole {
	    name: string;
	    role: string;
	}
	
	export interface Person {
	    id: string;
	    name: string;
	    color: string;
	    share: number;
	    daysOff: string[];
	    me: boolean;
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
	export interface SetAside {
	    path: string;
	    backup: string;
	}
	export interface Source {
	    id: string;
	    boardId: string;
	    name: string;
	    path: string;
	    title: string;
	    imported: string;
	    synced: string;
	}
	export interface SourcePicture {
	    place: number;
	    line: number;
	    follows: string;
	    hash: string;
	}
	export interface SourceText {
	    notes: string;
	    document: string;
	}
	export interface Status {
	    revision: number;
	    saved: boolean;
	    generation: number;
	    problem?: fault.Error;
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
	    spared: number;
	}

}

export namespace tasks {
	
	export interface Agent {
	    name: string;
	    key: string;
	}
	export interface AttachmentRequest {
	    number: number;
	    name: string;
	}
	export interface BoardRequest {
	    board: string;
	}
	export interface CaptureRequest {
	    text: string;
	    ignore?: string[];
	    board?: string;
	    language?: string;
	}
	export interface CellRow {
	    number: number;
	    texts: string[];
	}
	export interface CellsRequest {
	    columns: string[];
	    rows: CellRow[];
	}
	export interface CommentRequest {
	    number: number;
	    text: string;
	    author?: string;
	}
	export interface Conflict {
	    field: string;
	    document: string;
	}
	export interface CreateBoardRequest {
	    name: string;
	    language: string;
	    template?: string;
	    parentsFollow?: boolean;
	}
	export interface CreateFieldRequest {
	    board: string;
	    name: string;
	    kind: string;
	    options?: string[];
	}
	export interface CreateListRequest {
	    board: string;
	    name: string;
	}
	export interface CreateMilestoneRequest {
	    board: string;
	    name: string;
	    start?: string;
	    due: string;
	}
	export interface TaskFields {
	    title?: string;
	    description?: string;
	    priority?: string;
	    start?: string;
	    due?: string;
	    estimate?: string;
	    repeat?: string;
	    assignee?: string;
	    milestone?: string;
	    waiting?: string;
	    outsideKey?: string;
	    link?: string;
	    labels?: string[];
	    addLabels?: string[];
	    removeLabels?: string[];
	    values?: Record<string, string>;
	}
	export interface CreateTaskRequest {
	    board?: string;
	    list?: string;
	    parent?: number;
	    fields: TaskFields;
	    inColumn?: store.Place;
	    language?: string;
	}
	export interface NewTask {
	    fields: TaskFields;
	    key?: string;
	    after?: string[];
	    subtasks?: NewTask[];
	}
	export interface CreateTasksRequest {
	    board?: string;
	    list?: string;
	    parent?: number;
	    tasks: NewTask[];
	    inColumn?: store.Place;
	    language?: string;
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
	    cancelled: boolean;
	    blocked: boolean;
	    priority: string;
	    start: string;
	    due: string;
	    estimate: number;
	    repeat: string;
	    outsideKey: string;
	    link: string;
	    assignee: string;
	    milestone: string;
	    waiting: string;
	    claimedBy: string;
	    labels: string[];
	    fields: Record<string, any>;
	    created: string;
	    updated: string;
	    completed: string;
	    archived: boolean;
	    trashed: boolean;
	    removed: boolean;
	    outdated: boolean;
	}
	export interface CreatedTasks {
	    step: store.Step;
	    tasks: Task[];
	    newBoard: boolean;
	    warning?: say.Text;
	}
	export interface DateChange {
	    number: number;
	    start: string;
	    due: string;
	    pushed?: boolean;
	}
	export interface DueRequest {
	    numbers: number[];
	    due: string;
	    keepLength?: boolean;
	}
	export interface EditBoardRequest {
	    board: string;
	    name?: string;
	    color?: string;
	    starred?: boolean;
	    place?: store.Place;
	    parentsFollow?: boolean;
	}
	export interface EditCommentRequest {
	    number: number;
	    id: string;
	    text?: string;
	}
	export interface EditFieldRequest {
	    board?: string;
	    field: string;
	    name?: string;
	    onCards?: boolean;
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
	export interface EditMilestoneRequest {
	    board?: string;
	    milestone: string;
	    name?: string;
	    start?: string;
	    due?: string;
	}
	export interface EditOptionRequest {
	    board?: string;
	    field: string;
	    option: string;
	    name?: string;
	    color?: string;
	    place?: store.Place;
	}
	export interface PersonFields {
	    name?: string;
	    color?: string;
	    share?: number;
	    daysOff?: string[];
	    me?: boolean;
	}
	export interface EditPersonRequest {
	    person: string;
	    fields: PersonFields;
	}
	export interface SeenText {
	    id?: string;
	    title?: string;
	    description?: string;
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
	    done?: boolean;
	    subtasks?: boolean;
	    cancel?: boolean;
	    spell?: string;
	    seen?: SeenText;
	}
	export interface EditTasksRequest {
	    numbers: number[];
	    fields: TaskFields;
	    move: Move;
	}
	export interface FieldRequest {
	    board?: string;
	    field: string;
	}
	export interface FinishRequest {
	    numbers: number[];
	    subtasks?: boolean;
	}
	export interface FollowUpRequest {
	    number: number;
	    language?: string;
	}
	export interface GroupRequest {
	    numbers: number[];
	    title: string;
	}
	export interface LabelRequest {
	    label: string;
	}
	export interface ListRequest {
	    list: string;
	}
	export interface MilestoneRequest {
	    board?: string;
	    milestone: string;
	}
	
	
	export interface None {
	
	}
	export interface NumbersRequest {
	    numbers: number[];
	}
	export interface OptionRequest {
	    board?: string;
	    field: string;
	    option: string;
	}
	export interface Outcome {
	    step: store.Step;
	    id?: string;
	    number?: number;
	    next?: number[];
	    leftBehind?: string[];
	    couldFollow?: string;
	    warning?: say.Text;
	}
	export interface Outdated {
	    title: string;
	    description: string;
	    version: number;
	}
	
	export interface PersonRequest {
	    person: string;
	}
	export interface PurgeRequest {
	    ids: string[];
	}
	export interface ReleaseRequest {
	    numbers: number[];
	    key?: string;
	}
	export interface Repeat {
	    rule: recurrence.Rule;
	    wording: say.Text;
	}
	export interface RepeatRequest {
	    repeat: string;
	}
	
	export interface SettleRequest {
	    number: number;
	    field: string;
	    takeDocument: boolean;
	}
	export interface ShiftRequest {
	    numbers: number[];
	    days: number;
	    subtasks?: boolean;
	}
	
	
	export interface TaskRequest {
	    number: number;
	}
	export interface Week {
	    firstDay: number;
	    workdays: number[];
	    daysOff: string[];
	    extraDays: string[];
	}

}

export namespace template {
	
	export interface Field {
	    name: string;
	    kind: string;
	    options?: string[];
	    colors?: Record<string, string>;
	    offCards?: boolean;
	}
	export interface List {
	    name: string;
	    kind: string;
	    color?: string;
	    wipLimit?: number;
	    starred?: boolean;
	}

}

export namespace views {
	
	export interface Activity {
	    entries: store.Activity[];
	    more: boolean;
	}
	export interface ActivityRequest {
	    board: string;
	    most: number;
	    person?: string;
	    origin?: string;
	    days?: string;
	}
	export interface AgendaGroup {
	    key: string;
	    numbers: number[];
	}
	export interface Ancestor {
	    task: tasks.Task;
	    description: string;
	}
	export interface Baseline {
	    first: string;
	    last: string;
	    slip: number;
	}
	export interface BlocksRequest {
	    board?: string;
	    document?: string;
	    version?: number;
	    page: number;
	}
	export interface BoardExtras {
	    archived: number[];
	    sources: store.Source[];
	}
	export interface BoardOverview {
	    name: string;
	    lists: store.List[];
	    fields: store.Field[];
	    milestones: store.Milestone[];
	    tasks: Record<string, number>;
	    documents: store.Source[];
	}
	export interface Query {
	    boards: string[];
	    filter: filter.Term[];
	    sort: string;
	    descending: boolean;
	}
	export interface Figure {
	    count: number;
	    query: Query;
	}
	export interface BoardProgress {
	    id: string;
	    name: string;
	    color: string;
	    leaves: Figure;
	    done: number;
	}
	export interface Related {
	    relation: store.Relation;
	    task: tasks.Task;
	}
	export interface Brief {
	    task: tasks.Task;
	    description: string;
	    ancestors: Ancestor[];
	    subtasks: tasks.Task[];
	    moreSubtasks: number;
	    related: Related[];
	    moreRelated: number;
	    conflicts: tasks.Conflict[];
	    comments: store.Comment[];
	    earlierComments: number;
	    attachments: store.Attachment[];
	    moreAttachments: number;
	}
	export interface BuiltInView {
	    id: string;
	    name: say.Text;
	    query: Query;
	}
	export interface BurnUpDay {
	    day: string;
	    scope: number;
	    done: number;
	}
	export interface Match {
	    matching: number;
	    total: number;
	    context: Record<number, number>;
	    stale: boolean;
	}
	export interface Calendar {
	    days: Record<string, Array<number>>;
	    undated: number[];
	    match: Match;
	}
	export interface ViewSettings {
	    boards: string[];
	    filter: filter.Term[];
	    sort: string;
	    descending: boolean;
	    type?: string;
	    cards?: string;
	    lanes?: string;
	    group?: string;
	    hiddenOnCards?: string[];
	    hiddenColumns?: string[];
	    columnWidths?: Record<string, number>;
	    zoom?: string;
	    hideRelations?: boolean;
	    criticalPath?: boolean;
	    lostNames?: Record<string, string>;
	}
	export interface CheckedView {
	    mended: ViewSettings;
	    ignored: say.Text[];
	    pruned: ViewSettings;
	}
	export interface ClaimRequest {
	    board?: string;
	    filter?: string;
	    agent: tasks.Agent;
	    number?: number;
	    resume?: boolean;
	}
	export interface Column {
	    list: store.List;
	    cards: number[];
	    total: number;
	    sums: Record<string, number>;
	    work: number;
	}
	export interface CreateViewRequest {
	    name: string;
	    settings: ViewSettings;
	}
	export interface Span {
	    first: string;
	    last: string;
	    created: Figure;
	    completed: Figure;
	}
	export interface Period {
	    whole: Span;
	    spans: Span[];
	    medianSeconds: number;
	}
	export interface Share {
	    key: string;
	    name: string;
	    color: string;
	    tasks: Figure;
	}
	export interface Dashboard {
	    open: Figure;
	    done: Figure;
	    overdue: Figure;
	    dueThisWeek: Figure;
	    blocked: Figure;
	    cancelled: Figure;
	    lists: Share[];
	    priorities: Share[];
	    labels: Share[];
	    people: Share[];
	    boards: BoardProgress[];
	    period: Period;
	}
	export interface DashboardRequest {
	    board: string;
	    days: number;
	}
	export interface Section {
	    row: number;
	    level: number;
	    title: string;
	    done: number;
	    total: number;
	    cancelled?: boolean;
	}
	export interface Document {
	    digest: string;
	    blocks: number[];
	    tasks: number[];
	    dimmed: number[];
	    sections: Section[];
	    whole: Section;
	    outdated: number[];
	    match: Match;
	    row: number;
	}
	export interface DocumentRequest {
	    board?: string;
	    document?: string;
	    version?: number;
	    query: Query;
	    line?: number;
	}
	export interface EditViewRequest {
	    board?: string;
	    view: string;
	    name?: string;
	    settings?: ViewSettings;
	    place?: store.Place;
	}
	
	export interface FindRequest {
	    board?: string;
	    view?: string;
	    filter: string;
	    sort?: string;
	}
	export interface Found {
	    tasks: tasks.Task[];
	    stale: boolean;
	}
	export interface GanttLink {
	    from: number;
	    kind: string;
	    to: number;
	    conflict?: boolean;
	    critical?: boolean;
	}
	export interface Row {
	    number: number;
	    level?: number;
	    first?: string;
	    last?: string;
	    critical?: boolean;
	    criticalBeneath?: boolean;
	    baseline?: Baseline;
	}
	export interface RowGroup {
	    key: string;
	    rows: Row[];
	    sums?: Record<string, number>;
	    work?: number;
	}
	export interface Gantt {
	    groups: RowGroup[];
	    links: GanttLink[];
	    match: Match;
	    baselineDay?: string;
	}
	
	export interface GanttRequest {
	    query: Query;
	    criticalPath: boolean;
	}
	export interface Lane {
	    value: string;
	    cards: number[];
	    sums: Record<string, number>;
	    work: number;
	}
	export interface Kanban {
	    columns: Column[];
	    lanes: Lane[];
	    match: Match;
	}
	export interface KanbanRequest {
	    query: Query;
	    cards?: string;
	    lanes?: string;
	}
	
	
	export interface Next {
	    brief?: Brief;
	    ready: number;
	    reason: say.Text;
	}
	export interface NextRequest {
	    board?: string;
	    filter?: string;
	    agent: tasks.Agent;
	}
	export interface OccurrencesRequest {
	    query: Query;
	    from: string;
	    to: string;
	}
	export interface Overview {
	    boards: BoardOverview[];
	    labels: store.Label[];
	    people: store.Person[];
	}
	export interface Page {
	    tasks: tasks.Task[];
	    total: number;
	}
	export interface PageRequest {
	    find: FindRequest;
	    parent?: number;
	    offset: number;
	    limit: number;
	}
	export interface ParseFilterRequest {
	    boards: string[];
	    text: string;
	}
	export interface ParsedFilter {
	    terms: filter.Term[];
	    mistakes: filter.Mistake[];
	    completions: filter.Completion[];
	}
	export interface Passage {
	    source: store.Source;
	    line: number;
	    text: string;
	}
	
	
	
	
	
	export interface SearchRequest {
	    boards?: string[];
	    text: string;
	    archived?: string;
	    most?: number;
	}
	
	
	
	export interface Table {
	    groups: RowGroup[];
	    match: Match;
	    filled: string[];
	}
	export interface TableRequest {
	    query: Query;
	    group?: string;
	}
	export interface TaskDetail {
	    description: string;
	    ancestors: number[];
	    subtasks: number[];
	    relations: store.Relation[];
	    history: store.Event[];
	    comments: store.Comment[];
	    passage?: Passage;
	    conflicts: tasks.Conflict[];
	    outdated?: tasks.Outdated;
	    completed: string;
	    attachments: store.Attachment[];
	}
	export interface TypedSettings {
	    filter: string;
	    sort: string;
	    stale: boolean;
	}
	export interface View {
	    id: string;
	    boardId: string;
	    name: string;
	    settings: ViewSettings;
	}
	export interface ViewRequest {
	    board?: string;
	    view: string;
	}
	
	export interface Workspace {
	    boards: store.Board[];
	    lists: store.List[];
	    fields: store.Field[];
	    labels: store.Label[];
	    people: store.Person[];
	    milestones: store.Milestone[];
	    views: View[];
	    builtIns: BuiltInView[];
	    intakes: Record<string, string>;
	    inbox: string;
	}

}

