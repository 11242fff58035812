"""The gadgets' icons, typed without their outlines, three to a block."""

from .canvas import Canvas, grids


def _named(names: str, text: str) -> dict[str, Canvas]:
    return dict(zip(names.split(), grids(text), strict=True))


ICONS = {
    **_named(
        "echo red_rag lodestone",
        """
        ..........C...  CT............  .....RRRr.....
        .........CwG..  TTTTTTTTTTTTTC  ...RRCCRRRr...
        ......GC..G...  bbCRRCRRRCRrbT  ..RCCRRRRRRr..
        .wI..GA.......  ..CRrCRRrRRr..  .RCRRRrrrRRRr.
        wIIS..........  ..CRrRRRrRRr..  .RCRrr..rRRRr.
        wISSB.......C.  .CRRrRRRrRRrr.  RCRRr....RRRrr
        wIwSB.AAGC.CwG  .CRRrCRRrrRRr.  RCRr......RRrr
        wSSBB.......G.  .CRrrCRRRrRRr.  RRRr......RRrr
        ISSBN.........  CRRrrRRRRrrRRr  RRRr......RRrr
        .SBN.AG.......  CRRrCRRRRRrRRr  rrrr......rrru
        .BN...AG..C...  CGRrRRRRRRrrGA  wwwa......wwma
        .........CwG..  .GGrRRRRRGGAA.  wmma..SS..wmma
        ..........G...  ...AGGRGGA....  maat.S..S.maat
        ..............  .....GGA......  ..............
        """,
    ),
    **_named(
        "high_wire daredevil domino",
        """
        ......ww......  .C..........C.  ..............
        .....wwwm.....  CG..........GA  ........wwwwwm
        .....wSBm.....  CGA.RRRRRr.GGA  ..wwww..wdwwwa
        Rr...mBNa...Rr  .GGRCCRRRRrGA.  ..wwwwm.wwwwwa
        rrT...ma...Trr  ..RCRRRRRRRr..  ..wdwwm.wwwdwa
        ...TTwwwmTT...  .RCRRRRRRRRrr.  .wwwwwa.wwwwwa
        .....wRRm.....  .RRkkRRRRkkrr.  .wwwdma.rrrrru
        .....wwma.....  .RRwwkRRkwwrr.  .RRwwa..wdwdwa
        .....wm.ma....  .RRwwkRRkwwrr.  wwrrra..wwwwwa
        .....wm..ma...  .RRRRRRRRRRrr.  wdwwa...wwdwwa
        .....RR.......  ..RRkwwwwkrr..  wwwma...wwwwwa
        .CCG..CCG..CCG  ..rRRkkkkrrr..  wwdm....wdwdma
        CG.AmaG.AmaG.A  ....rrrrrr....  maaa....maaaat
        .GAA..GAA..GAA  ..............  ..............
        """,
    ),
    **_named(
        "tow_hook bumper refiner",
        """
        ......wma.....  ...RCCRRRRr...  ....wwwwIa....
        .....wm.at....  .RRCwwCRRRRrr.  .....wIIa.....
        .....ma.at....  RRRRCCRRRRRrrr  .....wsta..l..
        ......aat.....  rrrrrrrrrrrruu  .....wlta.....
        .....CGGAb....  ...wwma.......  .....wsta.....
        ......CGA.....  ...tawwwma....  ....wstlta....
        ..C...CGA.....  .......twwm...  ....wsttta....
        .CG...CGGA....  ....mwwwmat...  ...wllllllS...
        .CGA...CGGA...  ...wwmat......  ..wllwlllggS..
        .CG.....CGA...  ...tawwwma....  ..wlllllwggS..
        .CGA....CGA...  .......twwm...  .wlllglggggpS.
        .GGGA..CGAb...  ....mwwwmat...  wlgwggggglgppS
        ..AGGCCGAb....  .CCCCGGGGGGAA.  IggggggggppppB
        ...bAAAbb.....  .GAAAAAAAAAbb.  .SSSSSSBBBBBB.
        """,
    ),
    **_named(
        "anvil moonlet gills",
        """
        .......C....C.  ..........wwm.  ............I.
        ....G..G...G..  .........wwamL  .....CRR...IwS
        .....G...C....  .....CGG.wmmmL  ....CRRrr...S.
        ..............  ...CCCGGA.mLL.  ...wSSSSSB....
        wwwwwwwwwwwwwm  ..CwCGGGAA..S.  CR.SSSSSSSSB..
        .mmmmwmmmmmmat  ..CCGGGGAA..I.  CRRSISSBSwwSB.
        ..tamaaaaaaats  .SCGGGGGAAbI..  .RRSSBSSBwkSSB
        ....ttaaatss..  I.GGGGGAAIw...  .RrBSSBSBSSSSB
        ......mats....  I.AGGGAwwIb...  RRrBSBSBSSSkk.
        ......mats....  wI.AwwwIAb....  Rr.BIIIIIIIIS.
        .....maaats...  .wwwIbbbb.....  ....BIRRIISB..
        ...wmaaaaatts.  .....bbb......  .....RRr......
        ...mattssattss  ..............  .....Rr.......
        ...tts....tsss  ..............  ..............
        """,
    ),
    **_named(
        "airbag bubble_bomb second_wind",
        """
        .ww...ww...wm.  ........w...wI  ..............
        .wwwwwwwwwwma.  ....wwI.I..wS.  w............w
        ..wwwwwwwwmm..  ..wwISS...I...  ww..........wm
        .wwwwwSBwwmma.  .wISBBB.......  wIw........wIm
        .wwwwwSBwmmma.  .wSwwBNB...wIS  wwIw......wIma
        wwwwSSSBBBmmaa  wISwBBBNB.....  .wwmRR..RRmma.
        wwwwBBBBNNmmaa  wSBBBBBBNB..I.  wImRCCRRRRrmIa
        .wwwwwBNmmmma.  wSBBBBBBBNNNSB  .wmRCRRRRRrma.
        .wwwmmBNmmmaa.  ISBBBBBBBBBBSB  ..aRRRRRRrra..
        ..mmmmmmmmaa..  ISBBBBBBBBSBSB  ....RRRRrr....
        .mmaaaaaaaaat.  .SSBBBBBBSSSB.  ....rRRrrr....
        .ma..CGGA..at.  .BSSBBBSSSSBB.  .....rRrr.....
        .....GAAb.....  ..BBSSSSSBBB..  ......rr......
        ......Ab......  ....BBBBBB....  ..............
        """,
    ),
    **_named(
        "burner press drone",
        """
        .........wm...  .....wmat.....  ......CG......
        ........wwmma.  .....maat.....  ......ma......
        .......wwmRrat  .CCCGGGGGGGAA.  ....llllgg....
        ......wwmmrrat  .GGkkGGkkAAkb.  ...lwlllggg...
        ....wmsmmmaat.  .AkkAAkkAAkkb.  wmllkkkkkkgpma
        ....wmasmaat..  ..............  malkwSkkwSkpat
        ...RRmaasat...  ....wwIwSS....  atgkSSkkSSkpts
        ..RRGCaaas....  .C.wIwwISSB.C.  ...gkkkkkkp...
        ..RGCwwatt....  ....ISISBB....  wI..gggppp..wI
        .RRGCwCGR.....  .....SISB.....  IS..ma..ma..IS
        .RGGCCGRr.....  ..ao..SB..ao..  .B.ma....ma.B.
        .RGGGRRr......  .aooc....aooc.  ...m......a...
        RRRRRr........  wmmmmmmmaaaaat  ...ma....at...
        Rr............  attttttttttsss  ..............
        """,
    ),
    **_named(
        "collector torch bounty",
        """
        .....CGGA.....  ............S.  .CCCCCrrCCCCT.
        ....CA..Gb....  ........C..SIS  .CCCCCCCCCCCT.
        CCCCCCCCCCCCCT  ..........SIwB  .CubuCbuCubuT.
        Tuuuuuuuuuuuub  .........SwwS.  .CCCCCCCCCCCT.
        TuwSuuwluuCRub  ........BIwS..  ..CCwwSSBBCCT.
        TuSBuulguuRrub  .....CCGAwB..G  .CCwISSBBNNCT.
        Tuuuuuuuuuuuub  ....CGAAb.....  .CCCSSBBNNCCT.
        TCGGGGGGGGGGAb  ....CAb....C..  .CCCCSBBNCCC..
        Tuuuuuuuuuuuub  .Rr.GA........  .CCCCCBNCCCCT.
        TuwGuuwLuuwmub  .rrwma........  .CCCCCCCCCCCT.
        TuGAuuLVuumaub  ..wmat.lg.....  .CCrrCrrCrCTT.
        Tuuuuuuuuuuuub  .wmattagp.....  .CCCCCCCCCTb..
        bbbbbbbbbbbbbb  wmat..........  .TT.TTTTTTb...
        ..............  mat...........  ..............
        """,
    ),
}
