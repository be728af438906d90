package dev.oriel.run;

/** The input makes no sense, or is past a stated limit. The message names the cause in words fit to show a user. */
public final class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public InvalidInputException(String message) {
        super(message);
    }

    public InvalidInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
