package dev.oriel.app.cli;

import dev.oriel.app.input.FirstRow;
import dev.oriel.run.InvalidInputException;
import picocli.CommandLine.Option;

/** The answer to whether a table starts with a header, for when Oriel asks. */
final class HeaderOptions {
    @Option(names = "--header", order = 53, description = "The table's first row is a header, whatever its names.")
    boolean header;

    @Option(names = "--no-header", order = 54, description = "The table's first row is data.")
    boolean noHeader;

    boolean isEmpty() {
        return !header && !noHeader;
    }

    FirstRow firstRow() {
        if (header && noHeader) {
            throw new InvalidInputException("give --header or --no-header, not both");
        }
        return header ? FirstRow.HEADER : noHeader ? FirstRow.DATA : FirstRow.UNSTATED;
    }
}
