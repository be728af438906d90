package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.SpinField;
import dev.oriel.WorldSpec;
import dev.oriel.internal.art.ArtFiles;
import dev.oriel.internal.art.Flips;
import dev.oriel.internal.art.Pixels;
import dev.oriel.internal.art.SpriteSheet;
import dev.oriel.internal.util.Outputs;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Writes a flat box as a map for the Tiled editor, and for the game engines that load its format. The map has one layer,
 * in CSV, whose top row is the lowest y. Its ids are those of {@link Tileset#tiles}. The map records
 * its spec and box, for {@link Specs#read}.
 */
public final class Tmx {
    /** The most tiles along a side. */
    public static final int MAX_SIDE = 1_000_000;

    private Tmx() {}

    /**
     * Samples and writes a map that refers to a tileset's file by a relative path. If that is a {@code .tsx}, Tiled's terrain
     * brush works on the map. Progress is counted in sites.
     */
    public static void write(SpinField field, Box box, Tileset tileset, Path file, Progress progress)
            throws IOException {
        write(field, box, tileset, file, progress, () -> {});
    }

    /**
     * Samples and writes a map, and beside it a sheet of the spins' colours: {@code NAME.tileset.png} for {@code
     * NAME.tmx}. If another picture has that name, such as a sheet that was painted over, the new one gets a number.
     *
     * @return the sheet's file
     */
    public static Path write(SpinField field, Box box, int tileSize, Path file, Progress progress) throws IOException {
        SpriteSheet.checkSize(tileSize);
        SpriteSheet sheet = ArtFiles.beside(
                file,
                field.spins().colours().stream()
                        .map(colour -> Pixels.of(tileSize, tileSize, (x, y) -> 0xFF000000 | colour))
                        .toList());
        Tileset tileset = new Tileset(sheet, Optional.empty(), Optional.empty(), List.of());
        write(field, box, tileset, file, progress, () -> ArtFiles.write(sheet));
        return sheet.file();
    }

    /** Throws {@link InvalidInputException} unless a map can show a box. */
    public static void check(Box box) {
        if (!box.equals(box.slice()) || Arrays.stream(box.size()).anyMatch(side -> side > MAX_SIDE)) {
            throw new InvalidInputException(
                    "a Tiled map shows a flat box of at most " + MAX_SIDE + " sites a side, unlike " + box);
        }
    }

    private static void write(
            SpinField field, Box box, Tileset tileset, Path file, Progress progress, Outputs.Step writeSheet)
            throws IOException {
        field.lattice().checkDimension(box.dimension(), "the box");
        check(box);
        Outputs.checkRoom(file, 2 * box.volume());
        tileset.check(field.model().on(field.lattice()));
        String head = head(field, box, tileset, file);
        Outputs.write(file, out -> {
            out.write(head.getBytes(UTF_8));
            writeIds(field, box, tileset, out, progress);
            out.write("\n</data>\n </layer>\n</map>\n".getBytes(UTF_8));
            writeSheet.run();
        });
    }

    private static String head(SpinField field, Box box, Tileset tileset, Path file) throws IOException {
        StringBuilder properties = new StringBuilder();
        Specs.labels(field.origin().map(WorldSpec::toText), box)
                .forEach((key, text) ->
                        properties.append("  <property name=\"" + key + "\" value=\"" + escape(text) + "\"/>\n"));
        Box drawn = tileset.drawn(field, box);
        return String.format(
                Locale.ROOT,
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%1$d" height="%2$d" \
                tilewidth="%3$d" tileheight="%3$d" infinite="0" nextlayerid="2" nextobjectid="1">
                 <properties>
                %4$s </properties>
                 <tileset firstgid="1" %5$s
                 <layer id="1" name="spins" width="%1$d" height="%2$d">
                  <data encoding="csv">
                """,
                drawn.size(0),
                drawn.volume() / drawn.size(0),
                tileset.tileSize(),
                properties,
                describe(tileset, field.spins(), file));
    }

    /** Returns the rest of a map's {@code <tileset>}. A plain sheet is described in place, with the spins' names as its tiles' classes. */
    private static String describe(Tileset tileset, Spins spins, Path file) throws IOException {
        String source = escape(ArtFiles.relative(tileset.files().get(0), file));
        if (tileset.tsx().isPresent()) {
            return "source=\"" + source + "\"/>";
        }
        List<Integer> ids = new TilePicker(tileset, spins).samples();
        StringBuilder tiles = new StringBuilder();
        for (int spin = 0; spin < spins.count(); spin++) {
            if (ids.get(spin) == Flips.place(ids.get(spin)) + 1
                    && ids.get(spin) != 0
                    && ids.indexOf(ids.get(spin)) == spin) {
                tiles.append("  <tile id=\"" + Flips.place(ids.get(spin)) + "\" type=\""
                        + escape(spins.names().get(spin)) + "\"/>\n");
            }
        }
        SpriteSheet sheet = tileset.sheet();
        return String.format(
                Locale.ROOT,
                """
                name="spins" tilewidth="%1$d" tileheight="%1$d" spacing="%2$d" margin="%3$d" tilecount="%4$d" columns="%5$d">
                  <image source="%6$s" width="%7$d" height="%8$d"/>
                %9$s </tileset>""",
                sheet.size(),
                sheet.spacing(),
                sheet.margin(),
                sheet.count(),
                sheet.columns(),
                source,
                sheet.picture().width(),
                sheet.picture().height(),
                tiles);
    }

    /** Unlike plain CSV, every line but the last ends in a comma. */
    private static void writeIds(SpinField field, Box box, Tileset tileset, OutputStream out, Progress progress)
            throws IOException {
        StringBuilder line = new StringBuilder();
        new TilePicker(tileset, field.spins()).forEachRow(field, box, progress, ids -> {
            for (int id : ids) {
                line.append(Integer.toUnsignedLong(id)).append(',');
            }
            out.write(line.substring(0, line.length() - 1).getBytes(UTF_8));
            line.replace(0, line.length(), ",\n");
        });
    }

    /** Returns text for an attribute. Characters that XML cannot hold become U+FFFD. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            if ("\t\n\r\"&<>".indexOf(c) >= 0) {
                escaped.append("&#").append(c).append(';');
            } else {
                escaped.appendCodePoint(c < ' ' || c == 0xFFFE || c == 0xFFFF ? 0xFFFD : c);
            }
        });
        return escaped.toString();
    }

    /** Returns the properties of a map itself. Tiled saves a value of several lines as the element's text. */
    static Map<String, String> properties(String xml) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        Map<String, String> properties = new HashMap<>();
        try {
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(xml));
            while (in.hasNext() && !(in.isStartElement() && in.getLocalName().equals("tileset"))) {
                if (in.next() == XMLStreamReader.START_ELEMENT
                        && in.getLocalName().equals("property")) {
                    String name = String.valueOf(in.getAttributeValue(null, "name"));
                    String value = in.getAttributeValue(null, "value");
                    if (name.startsWith("oriel-")) {
                        properties.put(name, value != null ? value : in.getElementText());
                    }
                }
            }
        } catch (XMLStreamException e) {
            throw new InvalidInputException("it is damaged XML", e);
        }
        return properties;
    }
}
