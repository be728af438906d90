package dev.oriel.run;

/**
 * The model has no unique measure, or the method cannot decide its spins within budget. The message says why, and what
 * to try.
 *
 * <p>Do not answer this by trying another seed: the seeds that happen to finish are not a fair sample.
 */
public final class BeyondReachException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BeyondReachException(String message) {
        super(message);
    }
}
