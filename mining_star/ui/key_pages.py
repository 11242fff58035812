"""The characters of the on-screen keyboard. A page is rows of equal length."""

Page = tuple[str, ...]

DIGIT_PAGES: tuple[Page, ...] = (("12345", "67890"),)
LETTER_PAGES: tuple[Page, ...] = (
    ("abcdefghijkl", "mnopqrstuvwx", "yz0123456789", ".,!?'-:&()+#"),
    ("àáâãäåąæçćčď", "èéêëęěğìíîïı", "łñńòóôõöøœřß", "śşšùúûüýźżž¿"),
    ("абвгдеёжзийк", "лмнопрстуфхц", "чшщъыьэюяіїє", "ґ.,!?'-:()№+"),
    (
        "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌ",
        "ㅍㅎㄲㄸㅃㅆㅉ.,!?-",
        "ㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣㅐㅔ",
        "ㅒㅖㅘㅙㅚㅝㅞㅟㅢ()~",
    ),
    (
        "あいうえおかきくけこさし",
        "すせそたちつてとなにぬね",
        "のはひふへほまみむめもや",
        "ゆよらりるれろわをんー、",
    ),
    (
        "がぎぐげござじずぜぞだぢ",
        "づでどばびぶべぼぱぴぷぺ",
        "ぽぁぃぅぇぉっゃゅょゔ。",
        "0123456789!?",
    ),
)
FIRST_PAGES = {"ru": 2, "uk": 2, "ko": 3, "ja": 4}  # by language, where that is not the Latin one
TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def shifted(character: str) -> str:
    """Its capital, or its katakana."""
    capital = character.upper().translate(TO_KATAKANA)
    return capital if len(capital) == 1 else character
