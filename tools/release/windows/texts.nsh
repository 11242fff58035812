; The installer's own sentences; NSIS has the rest. It follows Windows' language, or else takes
; the first. The translations are model-made, and have had no native review.

!insertmacro MUI_LANGUAGE English
LangString motto ${LANG_ENGLISH} "You have no gun. Their guns are your drills."
LangString for_you ${LANG_ENGLISH} "This installs the game for you alone, and adds it to the Start menu. It replaces any other version."
LangString data_stays ${LANG_ENGLISH} "Your records, settings and saved games are kept."
LangString running ${LANG_ENGLISH} "Mining Star is running. Quit the game, then try again."
LangString replay ${LANG_ENGLISH} "Mining Star replay"

!insertmacro MUI_LANGUAGE French
LangString motto ${LANG_FRENCH} "Vous n’avez pas d’arme. Leurs canons sont vos foreuses."
LangString for_you ${LANG_FRENCH} "Le jeu sera installé pour vous uniquement et ajouté au menu Démarrer. Il remplace toute autre version."
LangString data_stays ${LANG_FRENCH} "Vos records, vos réglages et vos parties sauvegardées sont conservés."
LangString running ${LANG_FRENCH} "Mining Star est ouvert. Quittez le jeu, puis réessayez."
LangString replay ${LANG_FRENCH} "Replay de Mining Star"

!insertmacro MUI_LANGUAGE German
LangString motto ${LANG_GERMAN} "Du hast keine Waffe. Ihre Geschütze sind deine Bohrer."
LangString for_you ${LANG_GERMAN} "Das Spiel wird nur für dich installiert und ins Startmenü eingetragen. Es ersetzt jede andere Version."
LangString data_stays ${LANG_GERMAN} "Deine Rekorde, Einstellungen und Spielstände bleiben erhalten."
LangString running ${LANG_GERMAN} "Mining Star läuft noch. Beende das Spiel und versuche es erneut."
LangString replay ${LANG_GERMAN} "Mining-Star-Replay"

!insertmacro MUI_LANGUAGE Japanese
LangString motto ${LANG_JAPANESE} "武器はない。敵の砲台が、きみのドリルだ。"
LangString for_you ${LANG_JAPANESE} "現在のユーザー用にゲームをインストールし、スタートメニューに追加します。ほかのバージョンは置き換えられます。"
LangString data_stays ${LANG_JAPANESE} "記録、設定、セーブデータはそのまま残ります。"
LangString running ${LANG_JAPANESE} "Mining Star が実行中です。ゲームを終了してから再試行してください。"
LangString replay ${LANG_JAPANESE} "Mining Star リプレイ"

!insertmacro MUI_LANGUAGE Korean
LangString motto ${LANG_KOREAN} "총은 없습니다. 적의 포탑이 곧 드릴입니다."
LangString for_you ${LANG_KOREAN} "현재 사용자용으로 게임을 설치하고 시작 메뉴에 추가합니다. 다른 버전이 있으면 교체합니다."
LangString data_stays ${LANG_KOREAN} "기록, 설정, 저장한 게임은 그대로 남습니다."
LangString running ${LANG_KOREAN} "Mining Star가 실행 중입니다. 게임을 종료한 뒤 다시 시도하세요."
LangString replay ${LANG_KOREAN} "Mining Star 리플레이"

!insertmacro MUI_LANGUAGE Polish
LangString motto ${LANG_POLISH} "Nie masz broni. Ich działa to twoje wiertła."
LangString for_you ${LANG_POLISH} "Gra zostanie zainstalowana tylko dla ciebie i dodana do menu Start. Zastąpi każdą inną wersję."
LangString data_stays ${LANG_POLISH} "Twoje rekordy, ustawienia i zapisane gry zostaną zachowane."
LangString running ${LANG_POLISH} "Gra Mining Star jest uruchomiona. Zamknij ją i spróbuj ponownie."
LangString replay ${LANG_POLISH} "Powtórka Mining Star"

!insertmacro MUI_LANGUAGE PortugueseBR
LangString motto ${LANG_PORTUGUESEBR} "Você não tem arma. Os canhões deles são as suas brocas."
LangString for_you ${LANG_PORTUGUESEBR} "O jogo será instalado só para você e adicionado ao menu Iniciar. Ele substitui qualquer outra versão."
LangString data_stays ${LANG_PORTUGUESEBR} "Seus recordes, configurações e jogos salvos serão mantidos."
LangString running ${LANG_PORTUGUESEBR} "Mining Star está aberto. Saia do jogo e tente de novo."
LangString replay ${LANG_PORTUGUESEBR} "Replay de Mining Star"

!insertmacro MUI_LANGUAGE Russian
LangString motto ${LANG_RUSSIAN} "У вас нет оружия. Их пушки — ваши буры."
LangString for_you ${LANG_RUSSIAN} "Игра будет установлена только для вас и добавлена в меню «Пуск». Она заменит любую другую версию."
LangString data_stays ${LANG_RUSSIAN} "Ваши рекорды, настройки и сохранения останутся на месте."
LangString running ${LANG_RUSSIAN} "Игра Mining Star запущена. Закройте её и повторите попытку."
LangString replay ${LANG_RUSSIAN} "Повтор Mining Star"

!insertmacro MUI_LANGUAGE SimpChinese
LangString motto ${LANG_SIMPCHINESE} "你没有枪。敌人的炮火就是你的钻头。"
LangString for_you ${LANG_SIMPCHINESE} "将仅为当前用户安装游戏，并添加到“开始”菜单。其他版本会被替换。"
LangString data_stays ${LANG_SIMPCHINESE} "你的纪录、设置和存档都会保留。"
LangString running ${LANG_SIMPCHINESE} "Mining Star 正在运行。请退出游戏后重试。"
LangString replay ${LANG_SIMPCHINESE} "Mining Star 回放"

!insertmacro MUI_LANGUAGE Spanish
LangString motto ${LANG_SPANISH} "No tienes arma. Sus cañones son tus taladros."
LangString for_you ${LANG_SPANISH} "El juego se instalará solo para ti y se añadirá al menú Inicio. Sustituye a cualquier otra versión."
LangString data_stays ${LANG_SPANISH} "Tus récords, ajustes y partidas guardadas se conservan."
LangString running ${LANG_SPANISH} "Mining Star está abierto. Sal del juego y vuelve a intentarlo."
LangString replay ${LANG_SPANISH} "Repetición de Mining Star"

!insertmacro MUI_LANGUAGE TradChinese
LangString motto ${LANG_TRADCHINESE} "你沒有槍。敵人的砲火就是你的鑽頭。"
LangString for_you ${LANG_TRADCHINESE} "將僅為目前的使用者安裝遊戲，並加入「開始」功能表。其他版本會被取代。"
LangString data_stays ${LANG_TRADCHINESE} "你的紀錄、設定和存檔都會保留。"
LangString running ${LANG_TRADCHINESE} "Mining Star 正在執行。請結束遊戲後再試一次。"
LangString replay ${LANG_TRADCHINESE} "Mining Star 重播"

!insertmacro MUI_LANGUAGE Turkish
LangString motto ${LANG_TURKISH} "Silahın yok. Onların topları senin matkabın."
LangString for_you ${LANG_TURKISH} "Oyun yalnızca senin için kurulur ve Başlat menüsüne eklenir. Başka bir sürüm varsa onun yerini alır."
LangString data_stays ${LANG_TURKISH} "Rekorların, ayarların ve kayıtlı oyunların korunur."
LangString running ${LANG_TURKISH} "Mining Star çalışıyor. Oyundan çıkıp yeniden dene."
LangString replay ${LANG_TURKISH} "Mining Star tekrarı"
