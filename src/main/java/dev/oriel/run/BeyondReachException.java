package dev.oriel.run;

/**
 * No method that was left open can sample a problem. Only building a world or a sampler throws this, and for every seed
 * alike. The message gives the cause in its first sentence, and then changes that have been checked to work.
 */
public final class BeyondReachException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BeyondReachException(String message) {
        super(message);
    }
}
