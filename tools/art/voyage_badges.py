"""The emblems on the medals that are won in Voyage."""

from .canvas import grids

VOYAGER, LONG_CHAIN, SCRAPPER, THIN_AIR, FLAWLESS = grids("""
    .......wwR  .....CCCG.  ...wwwm...  ....ma....  ....ww....
    .....wwwwm  ....CG..GA  ....mwm..G  ...wmma...  .wwIwwISS.
    ..RRwwSBm.  ....C....A  w...wma...  ..wmmmma..  wIwIIISSSB
    .RRwwwBNm.  ....G....A  wm.wwma.C.  ..wnnnna..  wwwwIIISSS
    ...wwwmm..  .wwwGm..GA  wwwwmma...  ..wnnnna..  .IIwIISSB.
    ...Gwmmr..  wm..GAAAA.  .mmmamwm..  ..wnnnna..  ..IwIISB..
    ..GCGmrr..  w....a....  .....amwm.  ..wnnnna..  ...IISB...
    .RGG..r...  w....a....  .G....amwm  ..mnnnna..  ....IS....
    .RR.......  ma..ma....  ...C...ama  ..mRRRra..  ..........
    ..........  .aaaa.....  ..........  ...aaaa...  ..........
""")
SUNBATHER, HAT_TRICK, SPECIALIST, ONE_TRIP = grids("""
    .....CG.....  ............  .....wl.....  ............
    ..C..GG..G..  ...wwwmma...  ....wllg....  ............
    ...CCCGGG...  ...wwwmma...  ....llgg....  .CCCCCCGCCG.
    ..CCGGGGGA..  ...wwwmma...  .....gg.....  .CGGGrGAGGA.
    ..kkkkkkkk..  ...wwwmma...  .wl......wl.  .CGGrrGGGGA.
    CGGkSkGkSkAG  ...RRRRrr...  wllg.CG.wllg  ..GGGrGAGG..
    GAGkkkGkkkAA  .wwwwwmmmaa.  llgg.GA.llgg  ..GGGrGGGG..
    ..GGGGGGGA..  ............  .gg......gg.  .CGGGrGAGGA.
    ..GGrGGrAA..  ..CG.CG.CG..  .....wl.....  .CGGrrrGGGA.
    ...GArrAA...  ..GA.GA.GA..  ....wllg....  .GAAAAAAAAA.
    ..G..GA..A..  ............  ....llgg....  ............
    .....AA.....  ............  .....gg.....  ............
""")

VOYAGE_EMBLEMS = [
    *(VOYAGER, LONG_CHAIN, SCRAPPER, THIN_AIR, FLAWLESS),
    *(SUNBATHER, HAT_TRICK, SPECIALIST, ONE_TRIP),
]
VOYAGE_ENAMELS = "NprdVNVdp"
