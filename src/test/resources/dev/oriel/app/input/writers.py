"""Writes one graph, and one set of pins, in the ways that pandas, NumPy, SciPy and networkx offer."""

import csv

import networkx as nx
import numpy as np
import pandas as pd
import scipy.io
import scipy.sparse

graph = nx.Graph()
graph.add_nodes_from([1, 2, 3, 4, 5])
graph.add_weighted_edges_from([(1, 2, 0.5), (1, 3, np.float64(-2)), (2, 3, 1), (3, 4, 1.25)])
plain = nx.Graph(list(graph.edges))
frame = nx.to_pandas_edgelist(graph)
pairs = np.array(plain.edges)

nx.write_edgelist(plain, "plain-networkx.txt")
nx.write_edgelist(plain, "plain-networkx-bare.txt", data=False)
nx.write_edgelist(plain, "plain-networkx-commas.csv", delimiter=",")
np.savetxt("plain-numpy.txt", pairs)
np.savetxt("plain-numpy-header.csv", pairs, fmt="%d", delimiter=",", header="u,v")
pd.DataFrame(pairs).to_csv("plain-pandas-unnamed.csv")
pd.DataFrame(pairs, columns=["left", "right"]).to_csv("asks-pandas.csv", index=False)
pd.DataFrame(pairs).to_csv("asks-pandas-unnamed.csv", index=False)
pd.DataFrame(pairs, columns=["u", "v"]).reset_index().astype({"v": float}).to_csv("plain-pandas-index.csv")

nx.write_edgelist(graph, "weighted-networkx.txt")
frame.to_csv("weighted-pandas.csv")
frame.to_csv("weighted-pandas-german.csv", sep=";", decimal=",", float_format="%.3f", encoding="utf-8-sig")
frame.to_csv("weighted-pandas-quoted.tsv", sep="\t", quoting=csv.QUOTE_ALL, encoding="utf-16", lineterminator="\r\n")
frame.to_csv("weighted-pandas-like-r.txt", sep=" ", index_label=False, quoting=csv.QUOTE_NONNUMERIC)
np.savetxt("weighted-numpy.txt", frame.to_numpy(), header="i j J")
nx.write_weighted_edgelist(graph, "third-column.txt")

scipy.io.mmwrite("islands-sparse.mtx", nx.to_scipy_sparse_array(graph))
scipy.io.mmwrite("islands-general.mtx", nx.to_scipy_sparse_array(graph), symmetry="general")
entries = nx.to_scipy_sparse_array(graph, format="coo")
halves = scipy.sparse.coo_array((np.tile(entries.data / 2, 2), np.tile(entries.coords, 2)), shape=entries.shape)
scipy.io.mmwrite("islands-repeated.mtx", halves, symmetry="general")
scipy.io.mmwrite("islands-dense.mtx", nx.to_numpy_array(graph))
pd.concat([frame, pd.DataFrame({"source": [5]})]).to_csv("islands-pandas.csv", index=False)

nx.to_pandas_adjacency(graph).to_csv("refused-pandas.csv")
nx.to_pandas_adjacency(graph).to_csv("refused-pandas-no-index.csv", index=False)
np.savetxt("refused-numpy.txt", nx.to_numpy_array(graph))
nx.write_adjlist(graph, "refused-networkx.txt")
nx.write_pajek(graph, "refused-pajek.txt")
nx.write_gml(plain, "refused-gml.txt")

pd.Series(list(graph)).to_csv("vertices-series.csv")
pd.DataFrame({"field": [0.5, None, 0, 1, 2], "area": 7}, index=list(graph)).to_csv("vertices-index.csv")
np.savetxt("vertices-numpy.txt", list(graph), header="id")

grid = np.full((6, 4), -128, dtype="int8")
grid[5, 1], grid[4, 3] = -1, 1
y, x = np.nonzero(grid != -128)
np.save("pins-bytes.npy", grid)
np.save("pins-floats.npy", np.asfortranarray(np.where(grid == -128, np.nan, grid)))
np.savetxt("pins-numpy.txt", np.c_[y, x, grid[y, x]], header="y,x,spin")
pd.DataFrame({"y": [*y, 0], "x": [*x, 0], "spin": [*grid[y, x], None]}).to_csv("pins-pandas.csv")
