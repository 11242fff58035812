"""The insignia of the nine ranks: three in bronze, three in silver and three in gold."""

from .canvas import Canvas, grids, strip

BRONZE = grids("""
    ............  ............  .....CT.....
    ............  .....CT.....  ...CCTTTT...
    ............  ...CCTTTT...  .CCTTbbTTTT.
    .....CT.....  .CCTTbbTTTT.  .Tbb....bbb.
    ...CCTTTT...  .TTbb..bbTb.  .....CT.....
    .CCTTTTTTTT.  .bb......bb.  ...CCTTTT...
    .TTTTbbTTTb.  .....CT.....  .CCTTbbTTTT.
    .TTbb..bbTb.  ...CCTTTT...  .Tbb....bbb.
    .bb......bb.  .CCTTbbTTTT.  .....CT.....
    ............  .TTbb..bbTb.  ...CCTTTT...
    ............  .bb......bb.  .CCTTbbTTTT.
    ............  ............  .Tbb....bbb.
""")
SILVER = grids("""
    ............  ............  .....wm.....
    ....wwwm....  .wwwm..wwwm.  .....wm.....
    ....wmma....  .wmma..wmma.  ....wwma....
    ....wmma....  .wmmattwmma.  wwwwwwmmmmma
    ....wSBa....  .wSBa..wSBa.  .mwwwISmmaa.
    ....wBNa....  .wBNa..wBNa.  ..mmwSBaaa..
    ....wmma....  .wmma..wmma.  ...wwmama...
    ....wmma....  .wmma..wmma.  ...wmaamma..
    ....wmma....  .wmmattwmma.  ..wwma.amma.
    ....wmma....  .wmma..wmma.  ..wma...ama.
    ....maat....  .maat..maat.  ..ma.....aa.
    ............  ............  ............
""")
GOLD = grids("""
    .....CG.....  C..........G  .C...CG...G.
    ....CCGA....  CC...CG...GA  .CG.CGGA.GA.
    .CCCCCGGGGA.  GCC..CG..GGA  .CGGGRrGGGA.
    ..GCCCGGAA..  .GGCCCGGGGA.  ..AAAAAAAA..
    ...CCGAGA...  CAAGCwSGAAAG  l..........l
    ..CCGAAGGA..  .CGGCSBGGGA.  lg...wI...lg
    ..CGA..AGA..  ..AAGGAGAA..  .l..wISS..g.
    ............  ...CGAAGA...  CG.wIISSB.GA
    CC........GG  ...CA..AA...  .CG.ISSB.GA.
    GGCC....GGAA  ............  CGA..SB..GGA
    .AGGCCGGGAA.  ..RRRRRRrr..  ..CGG..GGA..
    ...AAGAAA...  ..Rr....rr..  ...AARrAA...
""")


def insignia() -> Canvas:
    return strip(rank.outlined() for rank in [*BRONZE, *SILVER, *GOLD])
