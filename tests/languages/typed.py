"""Codes as people type them, with the keys that they stand for."""

# Each is a Classic code.
TYPED = {
    "es": {
        "Rojo, amarillo, verde y azul": "1234",
        "ROJA roja púrpura purpura": "1166",
        "r v n m": "1356",
    },
    "fr": {
        "rouge, jaune, vert et bleu": "1234",
        "Bleue-verte-violet-orange": "4365",
        "rjbo": "1245",
    },
    "de": {"Rot gelb grün blau": "1234", "GRUEN grun gru\u0308n und lila": "3336", "rbol": "1456"},
    "zh-hans": {
        "红黄绿蓝": "1234",
        "红色、橙色、黄色和绿色": "1523",
        "红橙黄绿": "1523",
        "１２３４": "1234",
    },
    "ar": {
        "أحمر، أصفر، أخضر، أزرق": "1234",
        "احمر اصفر اخضر وازرق": "1234",
        "أَحْمَر الأحمر برتقالى بنفسجي": "1156",
        "١٢٣٤": "1234",
    },
}


IN_ANY_LANGUAGE = {"red, green, green and blue": "1334", "6 5 4 3": "6543", "🔴🟡🟢🔵": "1234"}
