/** The date of every zip's entries. It has no zone, so it is the same local time, and the same bytes, everywhere. */
export const ZIP_TIME = '2000-01-01T12:00:00';
