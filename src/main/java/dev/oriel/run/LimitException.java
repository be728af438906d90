package dev.oriel.run;

/** A window met one of Oriel's fixed limits, which the message names. Unlike a lack of memory, no larger heap would help. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public LimitException(String message) {
        super(message);
    }
}
