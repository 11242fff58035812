"""The small icons of the HUD and menus, and the achievement medals."""

from .canvas import Canvas, grids, strip
from .colours import BRASS, SILVER
from .shapes import edge, shifted

VITALS = grids("""
    .RR.RR.  .ss.ss.  ..SSS..  ..sss..  ..CGG..  .TT.TT.  .......
    RwCRRRr  snnsnns  .SIISB.  .snnns.  .CGGGA.  ..GGA..  CCCCGCG
    RCRRRRr  snnnnns  SIwSSSB  snsnnns  CGGCAGA  .TTTTb.  CGrGAGA
    RRRRRrr  snnnnns  SISSSBB  snnnnns  CGGCAGA  TCTTTTb  .rrrGG.
    .RRRrr.  .snnns.  SSSSBBB  snnnnns  GGGCAGA  TTTTTbb  CGrGAGA
    ..Rrr..  ..sns..  .BSBBI.  .snnns.  .GGGGA.  TTTTbbb  GAAAAAA
    ...r...  ...s...  ..BBB..  ..sss..  ..AAA..  .bbbbb.  .......
""")
SIGNS = grids("""
    ..mmm..  .......  ..mma..  .....43  ..www..  .CG....  wwm.wwm
    .wwdwm.  ......l  .m...a.  .am.ma.  .wwwwI.  .CGG...  wma.wma
    mwwdwwa  .....ll  .m...a.  amaama.  wwdwdIS  .CGGG..  wma.wma
    mwwddwa  ll..llg  CGGGGGA  a343t..  wwdwdIS  .CGGGG.  wma.wma
    mwwwwwa  glllgg.  GGGuGAA  t333s..  wwwwwIS  .GGGA..  wma.wma
    .mwwwa.  .glgg..  GGGuGAA  tttsss.  wIIIISS  .GGA...  wma.wma
    ..aaa..  ..gg...  AAAAAAA  32..32.  I.IS.SS  .GA....  maa.maa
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
        ....Tb..ww  .C..CG..G.  .....CCCG.  .......IS.  ..m....m..
        ...mwwawwk  .GG.GG.GA.  .....GAAA.  .......SB.  RRaRRRRaRr
        ....IIwwk.  .GGGRRGGA.  .CCCGkCGG.  ..SSSS....  rrrrrrrrrr
        ...IIwwk..  .AAAAAAAA.  .GAAAkAAA.  .SIwSSB...  wwGwwwwGwm
        ..IRwwkRa.  ..aattoo..  .CGGGkCGG.  SIwBBBSB..  wwwwGGwwwm
        .IRwwkRRra  .attoooco.  .GAAkkkAA.  SIBBBBSB..  wGwGCGAwGm
        .IwwkRRrra  attookcoco  .CGkCGGkG.  SSBBBBIB..  wwwGGGAwwm
        .wwkRRrrra  atoockoocc  .GkCGCAGk.  SSBBBIIB..  wwwwAAwwwm
        wwkarrrra.  tocccoccct  ...GGCAA..  .BSSIIB...  wwGwwwwGwm
        wk..aaaa..  .ttttttt..  ....AAA...  ..BBBB....  mmmmmmmmma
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
ENAMELS = "drpNrpVpdNVV"


def icons() -> Canvas:
    return strip(icon.outlined() for icon in [*VITALS, *SIGNS])


def _medal(emblem: Canvas, metal: str, enamel: str) -> Canvas:
    medal = Canvas(16, 16)
    pen = medal.centre()
    medal.solid(pen.at(0, 0, 22.5).radial(*[8.9] * 8), metal, depth=3, outline="")
    face = pen.disc(0, 0, 6.6) < 0
    medal.fill(face, enamel)
    medal.darken(edge(face, -1, -1))
    medal.darken(shifted(emblem.framed(16, 16).painted, 1, 1) & face)
    medal.place(emblem, 8, 8)
    return medal.outlined()


def badges() -> Canvas:
    *earned, locked = EMBLEMS
    medals = [
        _medal(emblem, SILVER if enamel in "pV" else BRASS, enamel)
        for emblem, enamel in zip(earned, ENAMELS, strict=True)
    ]
    return strip([*medals, _medal(locked, "ndds", "v")])
