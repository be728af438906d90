package dev.oriel.run;

/** Tables that were about to be built would not fit the heap. The message says how much they need. */
public final class HeapTooSmallError extends OutOfMemoryError {
    private static final long serialVersionUID = 1;

    public HeapTooSmallError(String message) {
        super(message);
    }
}
