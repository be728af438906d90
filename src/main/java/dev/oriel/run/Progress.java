package dev.oriel.run;

/** Hears how far a long call has come. It may be called from any thread, but never from two at once. */
@FunctionalInterface
public interface Progress {
    /** Ignores every report. */
    Progress NONE = (done, total) -> {};

    /** Reports that {@code done} of {@code total} units are finished; {@code done} never falls. */
    void report(long done, long total);
}
