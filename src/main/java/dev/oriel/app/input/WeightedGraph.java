package dev.oriel.app.input;

import dev.oriel.space.Graph;
import it.unimi.dsi.fastutil.doubles.DoubleList;

/**
 * A graph as a file gives it.
 *
 * @param weights the weights of the first edges; all later ones weigh 1
 */
record WeightedGraph(Graph graph, DoubleList weights) {}
