"""The small icons of the HUD and menus, and the achievement medals."""

from .canvas import Canvas, grids, strip
from .colours import BRASS
from .shapes import edge, shifted
from .voyage_badges import VOYAGE_EMBLEMS, VOYAGE_ENAMELS

VITALS = grids("""
    .RR.RR.  .tt.tt.  ..SSS..  ..ttt..  ..CGG..  .TT.TT.  .......
    RwCRRRr  tnntnnt  .SIISB.  .tnnnt.  .CGGGA.  ..GGA..  CCCCGCG
    RCRRRRr  tnnnnns  SIwSSSB  tnsnnns  CGGCAGA  .TTTTb.  CGrGAGA
    RRRRRrr  tnnnnns  SISSSBB  tnnnnns  CGGCAGA  TCTTTTb  .rrrGG.
    .RRRrr.  .snnns.  SSSSBBB  snnnnns  GGGCAGA  TTTTTbb  CGrGAGA
    ..Rrr..  ..sns..  .BSBBI.  .snnns.  .GGGGA.  TTTTbbb  GAAAAAA
    ...r...  ...s...  ..BBB..  ..sss..  ..AAA..  .bbbbb.  .......
""")
SIGNS = grids("""
    ..mmm..  .......  ..mma..  .3.3...  ..www..  .CG....  wwm.wwm
    .wwdwm.  ......l  .m...a.  3aatt..  .wwwwI.  .CGG...  wma.wma
    mwwdwwa  .....ll  .m...a.  .a43ww3  wwdwdIS  .CGGG..  wma.wma
    mwwddwa  ll..llg  CGGGGGA  3a32mm3  wwdwdIS  .CGGGG.  wma.wma
    mwwwwwa  glllgg.  GGGuGAA  .ttss..  wwwwwIS  .GGGA..  wma.wma
    .mwwwa.  .glgg..  GGGuGAA  3.3.3..  wIIIISS  .GGA...  wma.wma
    ..aaa..  ..gg...  AAAAAAA  .......  I.IS.SS  .GA....  maa.maa
""")
VOYAGE_SIGNS = grids("""
    ...CCG.  ..mma..
    ...C.GA  ..m.a..
    ..CGG.A  ..mat..
    CCGCAAA  ...G...
    C.GAA..  C..GA..
    GG.A...  GGGAA..
    .AAA...  .AAA...
""")
EMBLEMS = [
    *grids("""
        ...SSll...  wwwwwmmmma  ..RRRT....  ...RRRr...  ...wwww...
        .SllSBlgB.  wSSSSBBBBa  RRTTTTTT.T  ....at..R.  .wwwwwwwm.
        .llgBBBBB.  wSSSwwBBBa  ....bbTTb.  ..wwwwwm..  .wddddddm.
        SlggBBwwBN  wSwwwwwwBa  ......bTT.  .wwwrwwwm.  wdSwBNNNdm
        SBgBBBBggN  wSSwwwwBBa  .....TbbTb  .wwwrwwwm.  RdSBNNNNdr
        BwwBBBgggp  mSSwSBwBBa  ....Tb..Tb  .wwwdrrwm.  RdNNNNNBdr
        BBBlgBBgpN  .mSSSBBBa.  ...Tb...Tb  .wwwwwwwa.  wwdNNNBdma
        .BBggBBpN.  .mmSSBBaa.  ..wm....bb  .mwwwwwma.  .mmddddma.
        .BBgBNNNN.  ...mSBa...  .Tb......b  ..mmmmaa..  ..aaaaaa..
        ...NNNN...  ....aa....  Tb.......b  ..........  ..RRRRrr..
    """),
    *grids("""
        ....Tb...R  .C..CG..G.  .w...CCCC.  .......IS.  ..m....m..
        ...wwwI.Rr  .GG.GG.GA.  www..GGGA.  .......SB.  RRaRRRRaRr
        ....wI.Rr.  .GGGRRGGA.  .w...bbbb.  ..SSSS....  rrrrrrrrrr
        ...wIIRr..  .AAAAAAAA.  .....CGGA.  .SIwSSB...  wwGwwwwGwm
        ..wIIRrS..  ..aattoo..  CCCC.bbbb.  SIwBBBSB..  wwwwGGwwwm
        .wllRrggS.  .attoooco.  GGGA.CGGA.  SIBBBBSB..  wGwGCGAwGm
        .IlRrggpS.  attookcoco  bbbb.bbbb.  SSBBBBIB..  wwwGGGAwwm
        .IRrggppS.  atoockoocc  CGGA.CGGA.  SSBBBIIB..  wwwwAAwwwm
        .RrSSSSS..  tocccoccct  bbbb.bbbb.  .BSSIIB...  wwGwwwwGwm
        Rr........  .ttttttt..  CGGA.CGGA.  ..BBBB....  mmmmmmmmma
    """),
    *grids("""
        ............  ...wwww...  ...tttt...
        ............  ..wwwwwI..  ..tts.tts.
        .CCC....CCG.  .wwwwwwwI.  ..ts...ts.
        CGGGC..CGGGA  .wwdwwdwI.  ......tts.
        CG..GCCG..GA  .wwdwwdwI.  .....tts..
        CG...GG...GA  wwRwwwwRIS  ....tts...
        GG..CGAG..GA  wwwwddwwIS  ....ts....
        GGGGGA.AGGAA  .wwwwwwIS.  ..........
        .AAA....AAA.  .IIIIIISS.  ....tt....
        ............  .I.IS.S.S.  ....ss....
    """),
]
# The enamel behind each emblem but the last, which is the locked one.
ENAMELS = "ndprVdVnnNdV"


def icons() -> Canvas:
    return strip(icon.outlined() for icon in [*VITALS, *SIGNS, *VOYAGE_SIGNS])


def _medal(emblem: Canvas, metal: str, enamel: str) -> Canvas:
    medal = Canvas(16, 16)
    pen = medal.centre()
    medal.blend(pen.disc(0, 0, 8.2), 2.2 - (pen.x + pen.y) / 7.5, metal)
    face = pen.disc(0, 0, 6.9) < 0
    medal.fill(face, enamel)
    medal.darken(edge(face, -1, -1))
    medal.darken(shifted(emblem.framed(16, 16).painted, 1, 1) & face)
    medal.place(emblem, 8, 8)
    return medal.outlined()


def badges() -> Canvas:
    *earned, locked = EMBLEMS
    faces = zip([*earned, *VOYAGE_EMBLEMS], ENAMELS + VOYAGE_ENAMELS, strict=True)
    medals = [_medal(emblem, BRASS, enamel) for emblem, enamel in faces]
    return strip([*medals, _medal(locked, "dsst", "v")])
