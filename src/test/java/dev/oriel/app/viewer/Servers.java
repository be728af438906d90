package dev.oriel.app.viewer;

import dev.oriel.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Optional;

/** Starts the map's server on this machine, with one worker. */
final class Servers {
    private Servers() {}

    static Viewer start(Optional<World> given) {
        return start(given, 0);
    }

    static Viewer start(Optional<World> given, int port) {
        try {
            return new Viewer(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), given.map(Given::of), 1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
