"""The rivals' faces and those that people choose from.

A letter is half a cell, and a dot lets the felt through.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Mood = Literal["calm", "glad", "sore"]
# Each is one of xterm's 256, and then what stands in for it among the terminal's own sixteen.
# Some felt matches fair skin, grey hair or black hair, so each of those is drawn with an edge.
COLOURS = {
    "f": ("#ffd7af", "white"), "a": ("#ffaf87", "white"), "s": ("#d7af87", "yellow"),
    "c": ("#d7875f", "yellow"), "d": ("#af875f", "yellow"), "u": ("#af5f00", "yellow"),
    "D": ("#875f5f", "yellow"), "k": ("#000000", "black"), "K": ("#121212", "bright_black"),
    "h": ("#626262", "bright_black"), "E": ("#808080", "bright_black"),
    "e": ("#c6c6c6", "bright_black"), "w": ("#ffffff", "bright_white"), "M": ("#870000", "red"),
    "r": ("#af0000", "red"), "x": ("#d70000", "red"), "R": ("#ff5f5f", "bright_red"),
    "o": ("#d75f00", "red"), "O": ("#ff8700", "bright_red"), "g": ("#d7af00", "yellow"),
    "G": ("#ffd75f", "bright_yellow"), "v": ("#5faf5f", "green"), "t": ("#00afaf", "cyan"),
    "T": ("#008787", "cyan"), "l": ("#87d7ff", "bright_cyan"), "b": ("#5f87ff", "bright_blue"),
    "n": ("#005faf", "blue"), "p": ("#af5fd7", "magenta"), "P": ("#d7afff", "bright_magenta"),
    "m": ("#ff87af", "bright_magenta"), "i": ("#ff00af", "magenta"), "S": ("#d0d0d0", "white"),
}  # fmt: skip


class Portrait(NamedTuple):
    calm: str
    glad: Mapping[int, str]
    sore: Mapping[int, str]
    """The rows that change."""
    hair_in_ascii: str
    eyes_in_ascii: str = "o   o"

    def rows(self, mood: Mood) -> list[str]:
        changed = {"calm": {}, "glad": self.glad, "sore": self.sore}[mood]
        return [changed.get(n, row) for n, row in enumerate(self.calm.split())]


RIVALS = {
    "timid": Portrait(
        """.....EeeE..... ....EeEEeE.... ...EeeeeeeE... ..EeeffffeeE.. .EeffffffffeE.
        .EefwkffkwfeE. .wsffffffffsw. ..smffssffms.. ..sfffrrfffs.. ...sffffffs...
        ....ssffss.... ..mmmwffwmmm.. .mmmmmwwmmmmm. mmmmmmppmmmmmm""",
        {8: "..sfrffffrfs..", 9: "...sfrrrrfs..."},
        {4: ".EeffEffEffeE.", 6: ".wsflffffffsw.", 9: "...sfrffrfs..."},
        ".-(@)-.",
    ),
    "bold": Portrait(
        """....hhhhhh.... ...hKKKKKKh... ..hKKffffKKh.. ..KffffffffK.. ..sKKKffKKKs..
        .sffwkffkwffs. .sffffssffffs. ..sfKKKKKKfs.. ..sKKfrrfKKs.. ...sffffffs...
        ....ssffss.... ..RRwffffwRR.. .RRRRwGGwRRRR. RRRRRRwwRRRRRR""",
        {8: "..sKKwwwwKKs..", 9: "...sfrrrrfs..."},
        {3: "..KKKffffKKK..", 4: "..sfKKffKKfs..", 6: ".sRRffssffRRs.", 9: "...sfrffrfs..."},
        ".#####.",
    ),
    "hunch": Portrait(
        """....pppppp.... ...ppPppPpp... ..ppppGGpppp.. .oppffffffppo. .ooffffffffoo.
        .oofwkffkwfoo. ooGffffffffGoo ooGfmffffmfGoo .oofffrrfffoo. .oooffffffooo.
        ..oo.sffs.oo.. ..tttffffttt.. .tttGtGGtGttt. tttttttttttttt""",
        {8: ".oofrwwwwrfoo.", 9: ".ooofrrrrfooo."},
        {4: ".ooffoffoffoo.", 5: ".oofkkffkkfoo.", 9: ".ooofrffrfooo."},
        "~(~*~)~",
    ),
    "book": Portrait(
        """....ssssss.... ...ssffffss... ..EssssssssE.. .EesssssssseE. .EsnnnssnnnsE.
        .snwkwnnwkwns. .ssnnnssnnnss. ..esssddssse.. ..eessrrssee.. ..EeesssseeE..
        ...EeeeeeeE... ..vvwEeeEwvv.. .vvvvrrrrvvvv. vvvvvvwwvvvvvv""",
        {8: "..eerwwwwree..", 9: "..EeerrrreeE.."},
        {2: "..EsddddddsE..", 3: ".EesssssssleE.", 9: "..EeerssreeE.."},
        ".-----.",
        "[o]-[o]",
    ),
    "counter": Portrait(
        """....hhhhhh.... ..hhKKKKKKhh.. .hKKKKKdddKKh. .hKKdddddddKh. hKdpppddpppdKh
        hKpwkwppwkwpKh hKdpppddpppdKh hKKddddddddKKh hKKdddrrdddKKh .hKKddddddKKh.
        ..hh.dddd.hh.. ..bbwddddwbb.. .bbbbwddwbbbb. bbbbbbwwbbbbbb""",
        {8: "hKKdrwwwwrdKKh", 9: ".hKKdrrrrdKKh."},
        {5: "hKpwwkppwwkpKh", 9: ".hKKdrddrdKKh."},
        "//```\\\\",
        "(o)-(o)",
    ),
}
PEOPLE = (
    Portrait(  # A woolly hat.
        """....bbbbbb.... ...bblbblbb... ..bbbbbbbbbb.. ..llllllllll.. .hKKssssssKKh.
        .hKswksskwsKh. .cssssssssssc. ..scsssssscs.. ..sssrssrsss.. ...sssrrsss...
        ....ssssss.... ..OOOwsswOOO.. .OOOOwOOwOOOO. OOOOOOOOOOOOOO""",
        {8: "..ssrwwwwrss..", 9: "...ssrrrrss..."},
        {6: ".csslsssssssc.", 8: "..ssssrrssss..", 9: "...ssrssrss..."},
        '_/"""\\_',
    ),
    Portrait(  # An afro, a hairband and earrings.
        """....hhhhhh.... ..hhKKKKKKhh.. .hKKKKKKKKKKh. hKKKGGGGGGKKKh hKKGDDDDDDGKKh
        hKKDwkDDkwDKKh hKKDDDDDDDDKKh .hKDDDDDDDDKh. ..GDDDMMDDDG.. ..GDDDDDDDDG..
        ....DDDDDD.... ..vvvDDDDvvv.. .vvvvvDDvvvvv. vvvvvvvvvvvvvv""",
        {8: "..GDDwwwwDDG..", 9: "..GDDDMMDDDG.."},
        {6: "hKKDlDDDDDDKKh", 9: "..GDDMDDMDDG.."},
        "(@@@@@@@)",
    ),
    Portrait(  # Old, in a flat cap.
        """...ggggggg.... ..ggdggdgggg.. ..dddddddddddd .EeffffffffeE. .EefeeffeefeE.
        .sffwkffkwffs. .sfaffaaffafs. ..sfEeeeeEfs.. ..sEefrrfeEs.. ...sffffffs...
        ....ssffss.... ..tttwffwttt.. .tttttwwttttt. ttttttGttttttt""",
        {8: "..sErwwwwrEs..", 9: "...sfrrrrfs..."},
        {3: ".EeffeffeffeE.", 4: ".EeeeffffeeeE.", 6: ".sfalfaaffafs.", 9: "...sfrffrfs..."},
        "_=====__",
        "-o o-",
    ),
    Portrait(  # A child with pigtails and freckles.
        """.............. .OO..OOOO..OO. OOOtOOOOOOtOOO OOtOOOOOOOOtOO OO.OffOfffO.OO
        O..fwkffkwf..O ...acffffca... ...affffffa... ...affrrffa... ....affffa....
        ......aa...... ...tttffttt... ..ttwttttwtt.. ..ttwwwwwwtt..""",
        {7: "...afrffrfa...", 8: "...affrrffa..."},
        {6: "...alffffla...", 7: "...affrrffa...", 8: "...afrffrfa..."},
        "@=,,,,,=@",
        "O   O",
    ),
    Portrait(  # A headscarf.
        """....tttttt.... ...tttttttt... ..tttwwwwttt.. .tttsssssstTt. .ttssssssssTt.
        .ttswksskwsTt. .ttssssssssTt. .ttscsssscsTt. .ttsssrrsssTt. .tttsssssstTt.
        ..tttssssttT.. ..TTttttttTT.. .pppTTTTtttpp. ppppppppttTppp""",
        {8: ".ttssrssrssTt.", 9: ".tttssrrsstTt."},
        {6: ".ttssssslssTt.", 9: ".tttsrssrstTt."},
        "/~~~~~\\",
        "(o o)",
    ),
    Portrait(  # A teenager with dyed hair and headphones.
        """...i..i..i.... ...iiimiiii... ..iimiiiimii.. .EiiiiiiifiiE. .EiiifffffffE.
        bbsfwkffkwfsbb blsffffffffslb bbsfffssfffsbb ..sfffrrfffs.. ...sffffffs...
        ....ssffss.... ..EEEsffsEEE.. .EEEEEEEEEEEE. EEEEEEiiEEEEEE""",
        {8: "..sffwwwwrfs..", 9: "...sffrrrfs..."},
        {4: ".EiiiiffiffsE.", 5: "bbsfkkffkkfsbb", 9: "...sfrffrfs..."},
        "\\\\|||//",
        "d o o b",
    ),
    Portrait(  # A baseball cap.
        """....RRRRRR.... ...RRRwwRRR... ..RRRRwwRRRR.. xxxxxxxxxxxx.. .hKKuuuuuuKKh.
        .cKuwkuukwuKc. .cuuuuuuuuuuc. ..cuuuuuuuuc.. ..cuuuMMuuuc.. ...cuuuuuuc...
        ....cuuuuc.... ..RRwwuuwwRR.. .wRRRRwwRRRRw. wwRRRRRRRRRRww""",
        {8: "..cuuwwwwuuc..", 9: "...cuuMMuuc..."},
        {6: ".cuuuuuuuluuc.", 9: "...cuMuuMuc..."},
        "__/===\\",
    ),
    Portrait(  # Old, with white curls and glasses.
        """....eeeeee.... ..eewwewwwee.. .ewwwwwwewwwe. ewewDDDDDDwewe ewDtttDDtttDwe
        .etwkwttwkwte. .eDtttDDtttDe. ..DDDDDDDDDD.. ..DDDDMMDDDD.. ...DDDDDDDD...
        ....DDDDDD.... ..ppwDDDDwpp.. .ppppwwwwpppp. pppppppppppppp""",
        {8: "..DDDwwwwDDD..", 9: "...DDDMMDDD..."},
        {7: "..DlDDDDDDDD..", 9: "...DDMDDMDD..."},
        "ooooooo",
        "{o}-{o}",
    ),
    Portrait(  # Braids and a flower.
        """....hhhhhh.R.. ...hKKKKKKRGR. ..hKKKccKKKR.. ..hKKccccKKh.. .hKccccccccKh.
        .KKcwkcckwcKK. .hKccccccccKh. .KhcccccccchK. .hKcccrrcccKh. .GG.cccccc.GG.
        .hK..cccc..Kh. .KhvvccccvvhK. .hKvvvccvvvKh. vGGvvvvvvvvGGv""",
        {8: ".hKccwwwwccKh.", 9: ".GG.ccrrcc.GG."},
        {6: ".hKclccccccKh.", 9: ".GG.crccrc.GG."},
        "8/^^^^^\\8",
    ),
    Portrait(  # Bald, with a ginger beard.
        """....aaaaaa.... ...affwfffa... ..affffffffa.. ..affffffffa.. ..afccffccfa..
        .aafwkffkwfaa. .aoffffffffoa. ..oooooooooo.. ..ooffrrffoo.. ..oooffffooo..
        ..oooooooooo.. .bbboooooobbb. bbnbbboobbbnbb bbnbbbbbbbbnbb""",
        {8: "..ofrwwwwrfo..", 9: "..oofrrrrfoo.."},
        {3: "..affcffcffa..", 4: "..accffffcca..", 6: ".aofffffflfoa.", 9: "..oofrffrfoo.."},
        "._____.",
    ),
)
"""The first is a new player's, until they choose."""
