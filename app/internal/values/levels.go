package values

// MostLevels is how deep tasks nest. With the headings that an export adds, that still fits in a document's 64.
const MostLevels = 60
