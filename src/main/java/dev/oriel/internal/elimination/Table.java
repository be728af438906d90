package dev.oriel.internal.elimination;

/** The log-weights of a function of some variables, by their states, the first variable running fastest. Immutable. */
public final class Table {
    public final int[] variables;
    public final double[] logs;

    public Table(int[] variables, double[] logs) {
        this.variables = variables;
        this.logs = logs;
    }
}
