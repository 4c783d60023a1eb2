<?xml version="1.0" encoding="UTF-8"?>
<character location.name="table" location.x="25" posZ="0">
  <data name="character">
    <data name="image"><data type="image" name="imageIdentifier">none</data></data>
    <data name="common"><data name="name">千早</data><data name="size">1</data></data>
    <data name="detail">
      <data name="戦闘">
        <data type="numberResource" currentValue="17" name="命運">23</data>
        <data name="内側"><data name="律動">6</data><data name="障壁">４</data></data>
      </data>
      <data name="その他">
        <data name="腕前">3</data>
        <data name="障壁">99</data>
        <data type="note" name="設定">雨の日に来る。</data>
      </data>
    </data>
  </data>
  <chat-palette dicebot="Irisbane">／／威力＝｛腕前｝+1
AT｛威力｝@4&lt;=4 抜き打ち（コスト2）
SAT2@3&lt;=5[+1] 影縫い</chat-palette>
</character>
