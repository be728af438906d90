package dev.oriel.internal.elimination;

/** The log-weights of a function of some variables, by their states, the first variable running fastest. Immutable. */
final class Table {
    final int[] variables;
    final double[] logs;

    Table(int[] variables, double[] logs) {
        this.variables = variables;
        this.logs = logs;
    }

    /** Returns how far apart the entries for a variable's consecutive states are, which is 0 if it plays no part. */
    int stride(int variable, Factors factors) {
        int stride = 1;
        for (int own : variables) {
            if (own == variable) {
                return stride;
            }
            stride *= factors.states(own);
        }
        return 0;
    }
}
