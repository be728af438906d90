package dev.oriel.app.input;

/** What the user has said of a table's first row. */
public enum FirstRow {
    UNSTATED,
    HEADER,
    DATA
}
