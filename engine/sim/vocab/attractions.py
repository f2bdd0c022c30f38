"""What one party is promised to have, and is remembered for. It is only wording: no rule reads it."""

from engine.sim.base.text import Text

ATTRACTIONS = (
    Text("a tambourine solo", "탬버린 독주"),
    Text("a blindfolded ramen tasting", "눈 가리고 라면 맞히기"),
    Text("a baby-photo quiz", "돌 사진 맞히기"),
    Text("an arm-wrestling contest", "팔씨름 대회"),
    Text("a raffle for a rice cooker", "밥솥 경품 추첨"),
    Text("a metre-long gimbap challenge", "1미터 김밥 말기"),
    Text("a paper-plane derby", "종이비행기 멀리 날리기"),
    Text("a contest of impressions", "성대모사 대회"),
    Text("a beans-and-chopsticks race", "젓가락으로 콩 옮기기"),
    Text("a useless-gift swap", "쓸모없는 선물 교환"),
    Text("a worst-ID-photo contest", "최악의 증명사진 시상식"),
    Text("a paper-cup tower contest", "종이컵 탑 쌓기"),
    Text("a name-that-ringtone quiz", "벨소리 맞히기"),
    Text("a spicy tteokbokki dare", "매운 떡볶이 버티기"),
    Text("a swivel-chair curling match", "바퀴 의자 컬링"),
    Text("an auction of lost umbrellas", "주인 없는 우산 경매"),
    Text("a ten-second portrait contest", "10초 초상화 대회"),
    Text("a recorder recital", "리코더 연주회"),
    Text("a tangerine-peeling race", "귤 껍질 한 번에 까기"),
    Text("a staring championship", "눈싸움 대회"),
    Text("an instant-coffee blind test", "믹스 커피 블라인드 테스트"),
    Text("a loudest-socks contest", "요란한 양말 선발 대회"),
    Text("a whispered karaoke contest", "속삭이며 노래하기 대회"),
    Text("a dalgona-carving race", "달고나 뽑기 시합"),
)
