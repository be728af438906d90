package dev.oriel.app.cli;

import dev.oriel.run.BeyondReachException;
import dev.oriel.run.HeapTooSmallError;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.LimitException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.ClosedChannelException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.ParameterException;

/** Turns whatever ended a command into a plain line and an exit status. */
final class Failures {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int BEYOND_REACH = 3;

    private Failures() {}

    static int report(Throwable failure, PrintStream err) {
        err.println("oriel: " + describe(failure).replaceAll("\\p{Cntrl}+", " "));
        if (failure instanceof ParameterException problem) {
            err.println("See '" + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        }
        boolean badInput = failure instanceof InvalidInputException
                || failure instanceof ParameterException
                || failure instanceof NoSuchFileException
                || failure instanceof InvalidPathException;
        return badInput ? BAD_INPUT : failure instanceof BeyondReachException ? BEYOND_REACH : FAILED;
    }

    private static String describe(Throwable failure) {
        if (failure instanceof NoSuchFileException missing) {
            return "there is no file or folder " + missing.getFile();
        }
        if (failure instanceof AccessDeniedException denied) {
            return "permission denied: " + denied.getFile();
        }
        if (failure instanceof CancellationException
                || failure instanceof ClosedChannelException
                || failure instanceof InterruptedException) {
            return "interrupted";
        }
        if (failure instanceof IOException) {
            return "input or output failed: " + failure.getMessage();
        }
        if (failure instanceof HeapTooSmallError) {
            return "out of memory: " + failure.getMessage();
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory; ask for less, use fewer --threads, or raise the heap, as in JAVA_OPTS=-Xmx8g";
        }
        boolean expected = failure instanceof InvalidInputException
                || failure instanceof BeyondReachException
                || failure instanceof LimitException
                || failure instanceof ParameterException
                || failure instanceof InvalidPathException;
        return expected
                ? String.valueOf(failure.getMessage())
                : "internal error, please report it: " + failure + " at "
                        + Arrays.stream(failure.getStackTrace())
                                .findFirst()
                                .map(String::valueOf)
                                .orElse("an unknown place");
    }
}
