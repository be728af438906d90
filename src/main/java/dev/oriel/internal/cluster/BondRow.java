package dev.oriel.internal.cluster;

/**
 * The bonds that a row of vertices owns, in the order in which they are updated, as flat arrays for a tight loop.
 * Vertices and ports are counted from the row's first, so that rows which are alike share one of these.
 */
final class BondRow {
    int size;
    int[] vertices;
    int[] ports;
    int[] opposites;

    /** The number that picks each bond's noise among those of its vertex. */
    int[] numbers;

    Rule[] rules;

    BondRow(int capacity) {
        vertices = new int[capacity];
        ports = new int[capacity];
        opposites = new int[capacity];
        numbers = new int[capacity];
        rules = new Rule[capacity];
    }

    void add(int vertex, int port, int opposite, int number, Rule rule) {
        vertices[size] = vertex;
        ports[size] = port;
        opposites[size] = opposite;
        numbers[size] = number;
        rules[size++] = rule;
    }
}
