"""What one party is promised to have, and is remembered for. It is only wording: no rule reads it."""

from engine.sim.base.text import Text

ATTRACTIONS = (
    Text("the tambourine solo", "탬버린 독주"),
    Text("the blindfold ramen tasting", "눈 가리고 라면 맞히기"),
    Text("the baby-photo quiz", "돌 사진 맞히기"),
    Text("the arm-wrestling cup", "팔씨름 대회"),
    Text("the raffle for a rice cooker", "밥솥 경품 추첨"),
    Text("the metre-long gimbap", "1미터 김밥 말기"),
    Text("the paper-plane derby", "종이비행기 멀리 날리기"),
    Text("the lift-voice impressions", "엘리베이터 안내 성대모사"),
    Text("the chopstick bean race", "젓가락으로 콩 옮기기"),
    Text("the useless-gift swap", "쓸모없는 선물 교환"),
    Text("the worst-ID-photo award", "최악의 증명사진 시상식"),
    Text("the paper-cup tower contest", "종이컵 탑 쌓기"),
    Text("the name-that-ringtone round", "벨소리 맞히기"),
    Text("the spicy tteokbokki dare", "매운 떡볶이 버티기"),
    Text("the swivel-chair curling", "바퀴 의자 컬링"),
    Text("the auction of lost umbrellas", "주인 없는 우산 경매"),
    Text("the ten-second portrait contest", "10초 초상화 대회"),
    Text("the recorder recital", "리코더 연주회"),
    Text("the one-piece tangerine peeling", "귤 껍질 한 번에 까기"),
    Text("the staring championship", "눈싸움 선수권"),
    Text("the instant-coffee blind test", "믹스 커피 블라인드 테스트"),
    Text("the loudest-socks prize", "요란한 양말 선발 대회"),
    Text("the whispered karaoke", "속삭이는 노래방"),
    Text("the dalgona-carving race", "달고나 뽑기 시합"),
)
