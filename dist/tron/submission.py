# onesrc tron 099b41eeb1
onesrc_data=__import__('zlib').decompress(sum(int.from_bytes(('\x00'*11).join(t[k::13]).encode('utf-16-le'),'little')*27925**k for t in['叓罼槳丙穬灝䙧䴰釄厬㱷湗蹘諧驉痚鈱抬抮綟砌囖块䡭墟䵜宲帶㗽䑳凷襇䃙蹯䁶䍫㛍螢㣇屰蠊膟怣㟅逼年怍䃁蛄峚葑氢識鎗兣浠奧頕網㩭㟠畔燣臤氺佼㶪訴䔍穒䗘哹䖘䀞钨㿋莐棾盿詧勁颷脖惠鏏䒷嗟篙綥潆枌䎶幹祶㓜諔踇豴奭刷憢濓偰軺潉黢䤢蟌偶㴌蘙寈琐蹾讆经銸谚馗㱨䨱蝥鷱㖁榝狕㤍鑓軥壼補䔰癋胁䣒ꀥ鄉逪産鞁鉯炲顺蝚舵涪㰳朊撞䔺钙娥盶圈羢捴䕻彅寭迁鸧艚淗焎粕䅙轪請鲛枧撫綈䕃辘䬔啷䬛碙肮綍钝赣敎䃡蜋葓戩滅䄷罚䅨迯㕍灿珓涻博墤㔉湙徝剳緍薖豷修祃娻柣渵嬬扚诵廓凝槟嚹釋玆龂佅锬遰蛹㿟鲶碽襘䟟䙓㟻俕捱䌹尮瘃备讒顮鿖豤㫉瀗鱖鸙芤㖈靎秜㪾㻈粵㡻絏鑰桌庆啘黂閦謆鄴嚸聤誃朌乆㬏炸鴬净蹸敞鸍椸駒糊䍶銜䠪箄腊蹏薢戀歿畢尅弗扲䦑銟䫩鲙㨑閗㖁撬箓蜶䞙灣柲傂鸗躂盧㝁黀㬋劊坵伟控阿洉貿綡蹖軹騰䢴掤铘礚瑫释藞杅䨣㣸慖㬪隯㯼蹺杀鉪茈摑搘㾠齮磳鐋囌躟毂呺豆頻佄氻鎉㙜礬辰崦㯾诵鎸哂䕸喝租禒螆燜謔㑲蝋行虐䋰䫎暽撤㥟稞䠩瞮䇚櫛牟炎䅍缟䯪奨䍨朣㽆唢㠋奠㼆滔䆙末炏㳲镐㵃䔥䳁靂舫榺贅䌛蹪貪譶唱篬琘娗鍐勝癝ꁞ㫏䎽㹴嗡噌錱睪枿窞哗騮尶䔁鲧鬧轘䬤禈鑺剁锺䁩㨤閖礚㾨陶伓䪤五鎳檷泃蟕殲㦰黸㢑玣蔾䯀蔆閳鳩龹在衄梋斞狍遅馤藫鱢蚔鋬㑌詰䧬欮鉲嗼扨鍊怗㸉埄焤肧慢㯄癢㙪䫼嬘㜠螔絏囗嫁鯞㔵刏煹䝭鴫鱓诈鼗癴䘇庣鷐袅琀筙薟䭅梏栈汶睴㫊褳騠頒靡䴥扞䰞璈氖睶㹪斚囌锪秬屳稤嫳䴰饿嬣㚄䥬莏螁䩅鼉䯈㩖系喻繯穲㕡䴱脩煰湿雼䇡妠鼵ꀝ䦴䎘俐螹攝嬺唧鲢楽汝㜛䖙䦉譼ꂡ鴎峲㢠嗧忤璫䘝㽰ꀑ祭揊㺇鎸㡝菹風煆铤瑎駘朞㧿拼咲㚿忐瓖叼憾鬘鼍㐧嶏皹性鏫張礊鰲魝伳櫟縪潟嵾ꀾ烬嵸弍䏥㪽枯㳈弥佛笎湓㚙仦獨䚦鈜華麢鶑剣晏殡㭎煛㙃拒宰䠫䍐蛐䒤鿆䮏团墘巑䆨佰璳俢譡敐泩唢㠪臦扱慘竴掭醤繲甴畯磢鏹䂋㐊國駲飰至櫃䎃氲芤望䀊湜賦㷲耧鋼烞滛㐢䲪衟玪滎哈嗝峷魰绀畸貏蛛畭蚴懫敪嫎䃘纊捪埴蛡鯷㑂䥡总軆䇞墜䛃拮骐鞡餃玛䳟㧗䴄㞒埓坭髾懢㐵䑽韭概嵙蛇梑䗗㜼硕媃靤䌤㸫ꄊ暠樲礶䃅颪犐䀕䱺鏯圱甮丠瓔孺ꃮ誹硙祡㦥噑嶡堧潻㸯悩崟岅捷沃骯䭛紗䃶硂鈬镝敨有瘻骀拘俣言尧闛佺鐂訦㮛恤瑉㞣沅鑹骘贞人追刳廣膦岣䭩柉䗅㷍靡嗚拋糢楤忼傐赟䳣戵胟橊䡭䞜瀮肒世牑筴紖雥閇汞嚟尫鈞㼽䒾䃂䡶崟炃悥疟汳掝珈蟁䩫纔袎㚽傰踄蓠阵棯搬婤搏藀聹娅䙘銯锒貒齆崯汰㩶鯵墢爰銭瀽捜兹琲蔿頬俏䞻椬舷蝾閜莬䘂菢忦莃氀袇謼鷦瞜韷橁彵ꁒ丏胜篡盋䠔袳痡䒹軥鰋䲣傱冿㼾袵䘮䛳镶搀鎴迒末想䯴庩莂麐鲮擣瀀蔱隷咢呧俯䠀㶻䞞橸㵓㬛䜣甡璩鄌䊼䣆㱳歪惟嗢䱂榖叻文䪩酻蝂䟤逈寅棕晕茘畿髖㲀嚵輠鐶沠鰵靊㔘榻蘺㛾击抢賗媬醎侑䢹萪ꀈ㨘弇㭦齵絬龘誧詓㠰餗馝掏蝅姹鈿玅䒆壛暛佂䤰㞨鸌䨈㢐痒體奟莲㕭岫㺱觬冼歟琡䑧鯓釈蚇㜰蹳瓼鬏䔴甆䣠䚀櫁淒辢㯖忇㽐漵榤瀿鿦萸胡芀貏拔鵠兡皌拞艝躍旔竕澕魼䞯饬㵉荁徧诌鳤襛輣並筍䑁䕼痽溯魿稀兯鍎觼蔯䟳淳眫严漃鮆定膗蛱予簊泌蕘㳊庺祕禀煬齘溡鳔囫幠鼴恛棧枙欉㿵㰊噏飳臫䥹緒咏㖅僙㱽年騄靨訯历譏丕婈粒慝㬨樦糬䇶䔺囩喕䳁刺圦鋋齰浌唩蕪膃㴜㜒㼓藭㼙䡖藶魖嗺䧶黿鍢㣃眯瀾囘引溼爃樆馉䉭亼粬樋噘䠈僭篟㥟䯘郛櫭噝嚈氙志餪㠱杳髩篞焇潥亳圐䭓尯逼暘蛗㾥㒲蝁䯠䇙秤獀郶哷莀儓豏閯孹挥躗悛辊拘㑯赭搋獋陔椤藇㯭渎埀铅蚪狥襌蚊别䉄葛䮨䟟縷磒郛繺璽阅妡毮爹盱貞佩䤞㛣戕漶砌枍湮玿锐屈銤ꂕ罆疃硥罓嬨疃辷櫎叢齳潅㨗ꄍ赍鱽灄襣㧭霚担喁捔壡㣯黰㢏歆䋰䚘㽐澝搾唢猇瘯妺䟬禫䆴耘鱐譡榒䖈䍥岜熆錤㥀䭋恛蚚笱粱掷峠㺷癕㦭滁仒區簀㳤䲭镟礅灶㺷搤眫棨讹䇔㙺蟘䎑蛖䱂幺欼黧倞調惧钣烉道苻毊沊痢摨晫蜴犿凳録齰䙔㭚暁瘑蜮蘃儓詏读壔㯻䰥鬳鍶覞䙑旅㮠諢馦邍㚣䙐蟂辜豌䤼馵碔絧釛䷈蹃汸麫黱掤鴯悪裯峢䠱荈熦褃鈐省囪飃咴㲑鵖麵侴貸业悽䅓抴㯇劜耘麼䭗搬该偖颱籰象㱮墍㐣筞鿧ꄂ趁㠏淅谈䕃㬲䪇歲㪹悓褍㳼䋣箢瑙踦瘡碄䯊達㨗鑌騯疑衏䝴脳聡櫓觗憖玀臹孑䑬尪牱总䞟笠鑀鮀㐠袅弹绁㰷䮢谅瞿ꀽ㿵犨滑㪒砾睗榼浺阩蒠澙佞嘑柸嬿籎蹗澾䚲歿沿䷜䙠胠瞛旫㘗㯹嚋欛堹廡䇝锦檯趆熛鳮斩褁礹胲兴䮨諓䘜栔焌豏囻褜觷婈秩㙱㼝㾩欿冼惶睋客彬㿹著巹徲瓛矍績㹨額㽜坂伖䣩塮墤褬疾䢍蝬㔏岖㯿蟎澄这煽㸛秹崃䌽墋㪪袋猋闭幟顤脙䚠纏丮吨铒馊㮽嫯锺运㖍闋熒缲㙆䋃站玌羛慰谪泀䛧醴殗慤㢻溱礞舩閈庂趣梺䃹睠掊㗍跨诋袳䅢埜欝㸺沛碐蕬龸縪鑕搴簌蒴碏攴巡螔㣪臰䛪荨䆂舷諍㬹㿋㻤擄騧㪝桪籼灤灉斣䬤膍抈瞞䀯䀵亁噛毰象趀伟盍虝㭼剨倜煀縬䛎䀴襲蚍䇑ꀊ䇐敺裹鷜叛摞謟窽㰿䢊蠨㸦撆斨庬啑韯罚艍䳶徯潪蟂㷺蕝爻谕渚浵㿍謜屵湔陹礈恒朜黕襸㜪氯詑隌嗥錅胖飊横烂蕹柕漂颦秎缄㚈赏㷋子仧倪㑟乍論犵燣㻧厫䧃䠐睊靏鸟梄鮇嵳䑕僠韡譛韊䉟噍噱勵䟈呧騶罸鮈龩䔕縒箺忇踃亇哨衢蔧漅爝䐽逽彑玱䱣䈄顒泊㴢茎诚釿崤喿鵓䖈䈻酯㤗滙厢㻤鲿衘輹巃摲駴㻆㤖䣲楂玮㺆縎帘㼒衃騴䵺莂荢焓垆髏衒䯡䄗璬磬宍䥒邘䂕沬谫湧䌅枼埝鹄瘚璢庎䛆㨹蔄㟬䓍驩謝䐮㙋椇顨起蕹霥斸䣸䗎圮籔弞㲷瀂獍蔓䬶鬵裋臉羚痛䣔㳜籺嗂雼鼛偱鞬蓠璊㤍亘嚒木䩹䣪闬波搒皺鞼开配誕幰駱鮚萠䵨龱囘䍛筩聯唎䩯鶾奧腘䧨䁎饤舧帮婪猣垼㹦袛硾鷱碛鍤鸎惗箤㯕鄳䐬佮琚骬楆袛㸲畏敃囟畏撞栩羔鱭夺舄潠敘掳熃霒㑝逶浕詺䛍卵揂俧㛲䰢牱飿鹄䀆羐愑煥鳈塋㑉垢讄䈉襙獟㧰揻芄幝闁藆擆渊髽哋沖懎娥漅䛮訏㻈刯䛙韬䒙稶忴閘酈唑㪥齘䓹恙眿㨣䊀㠴譑赾䞦譃艬逵唑锪鵚䡀褽㐤㘍䋨砑檓懹䔮郴錛孉坆钁瑅哃沲㽼䑚凹㖔烶䉿䭌饢奄檼鼰鈄椬㫆獡屉鏻坈囁趆氻䍵㽯陃熐卑䭣稰瘂鵌㣿馢䫝鲠鐩䪑讅ꂓ橧䅅荃衩㳣檁䙲捆鵯脆躚玣梒銡霉伅撃䉢蟀㬷弅咠呚棗鼯羫昲㤮衳滻孓ꂮ㴀踀餥䚶肹宵㓻矙互婔薙琰拫䴵郕䎻䭩鎛婛兎厤摇毐帴襑攽荅葰輧啟佔滺兙桯㔲埻㘯顎䧂穼骤驤贮椀寙姈暉㘋䄳䴍蠅騅擑匣窗拄䩼揧䂄閺忊祩楒媓踼荒濞竊梒哩尜谀ꁘ䰩脞手䢔囱慈㲪电诱峐抇醌趷俢㙧孬赁㡳刖馉㩁枨㸛逭䕙廴鄍㙲蹾罌㖯濒頯壸籀鹎镳楼華㼥穊泛瓝軶龵䐕魯飁唽痃裺㯅䭂斸鶬㵰䬷苞瘧牺䂛狅謣碈㷺䞺綽袹溕㩡銊星髛㻇购損毗綞䊍杝㲩鹚稭核莌㗾䪪恵㲌瑂层䖰沋䂭襵叄皏簀旒㪧诂柾觸挋擞嬠鱶龬埊㮍繗㬱辋櫇䐪稛嗞熩㤊橪鯃問烓氕偰訔僄斔㶊廧㟫䦐啉㫊森绗搹谏䢀壽㰒蘙㰚㶞嵢圇㖋兦䱖㩻曏䅤鋓螒覅嚨鸈䙁澉俬福㬤钭䓼缒蟊贊蓝勢笻䝑鲌㓕翁佛馰订加潗臲䕭蔢淹抻㕼铳綧荳赲䤵萤砚粜㕴鼭懱䐳霓硓䍣錨驍䢊述糇骑贩荆濈㼪诌㒷笻㨻仮兦蔂趣阽垚苞䦊埳鉲後霖㜨茘筃䁡鶮閼㹜棹㙘髣镯癤媤偡铦闞沙薣焁寱氇䄂㺲衠续䴷壿䆊凐䏋劍隀㫤调澚霛巍月莌䇁啙䭚翨雠嚸䌨鹠誷腨沜畔㰶ꂹ趌喡鿉鱧簌佔齬退鍤蒖䟌瓚譩䝇癰鮅䞧就葑捥睉垯䙆褸盜杊顓崙踹䐪㬢颾鋰㿡㩖嶉攆糐諆蹣绢葂㛶䤨岞乓嬃鸇茾糎俊柿蝫䨿麚䘂穚燆倒瓑阑骂搖撠両万硩冦洮圗䝨ꂡ潎镁䎰淝鵈堙葶倚菈椐厪顾啜遡鍇痕苽篹迫㸘巣䆐㗳兑貜絼勡擡䨇隍麁钟驞廾䋿䝆饧姻簎烵基媕焩䁡抰䵏齁䆣䈘寁釭䳷蜗鎴磼鞐䷆粿梬㩯牙钒䜐䘪遹嚵痚拻嶶倰㹚嵙駞笎禛㿞碧襅㟚獎疶锄砟賚躈袅鴑涋鯓铡鞺㰠㙆運俗睟㧾峌阭半縂賨蜸稢祬蘑鐸硡袊浊瑸垇㒺蓳紐駏邈䱥䏂絟䨼凧愎听䧇㲇壙狴枻魚㐌獞午遫貉ꁻ㠾莾䥵躁吁䫾鶾诿庯䄹捆做賙䤿諈輔勡䑔娣栳㠙鏠飣ꁽ蚁䄚㶟骓頀䎽䪒蹿屘垱嬰㪹㹭䶀辁䘜单㿹牲㜼䍵鶑㩝灣吧峖㿳昕辞穮䘧鵻菮鸾寶䡚䓝腸䩡浍眙膢㜖䆘算靂疢箜㐗ꁟ纠ꁚ錜伩喱汬祺消秋蛏栃緫喃墚鄟ꃺ岉䧤瀳搫盩設倣攓䯱俗誓墉灜颂诱漄魘硉译㴞䡳绅钃蘓㳻齄駫徬㻡劜笮聜劾䙕泦吊悍髴絋蜵㑠縳輹妥雒珏韠鲪㓱擦曅脏䀑ꃪ幚㑶湬姽䑡㠛卦㝔䌡叆鄺缧㨒摁斗昁荵癑椱㖧綻畁炲䥍蘅灟隻寋䅾㝛俅虊婜医焤褦䛒䲶槏伇䝳䏲臐硵驅㟙䇏㪱懫㬍鶖钧穋㝦䵓仾䱅䕻㗨凧扥䎭䢼曣㮛話蕷黨䟶寲旺㦓埣驋雾偦籧㮷㹂鷛㒳㔊阘㺄荨敻爨榣暔晩迵粂鱯椫䝆汸䳱㺘锟娘窔隳揆嬋澅䜢䥭永莒驔諤輳澤㗓鄛崬艑㖆虴鋏ꀢ譱䂞癳䇟軍鯭硂魬偰煍発使䪢䧗垩胩啁㮜攭榜㕰䐼阤㬼饘舣䜢㴓殂蘔鰾堢犁礘鐑変綤襴陂媶墁詏鿿㻪䡺霐㻏嘉唥帝索應殮崴㰦锤㓢嶠䆝䯈胋繨襏国珎礌侫㐁陸严淝䨭龙曣㜞泴㬢佡䂀芊乘珦嶬䲃澘槈㜒逡蜝䶆颿屛浹琐窴夹搟歅炀雙煵䇹戽㷳袹蚍茈寉忙畢囇羬輈硢摹镠崧儓状洉絷礳廴軭紀槾力封宿䨾嶏摚陷觗鿵腂匬彘䔔澦鄷㞓㳂腑䓽䉧腂穆䇅唐㚭癗㦢瓸㸄龵機叕醍錬鐻䀕詍䲅蹾㼧邅枧襻朚螹䖩豎潅歵崛嵙徫忶坍觭噽ꀅ膤哟煫倶梾䳔虇足濼軰绡䴭啮枆爎䙜溂蛹賁供芰囥鹘據儭芃冗临脢㭵双丷䨆晼硑艔鯧䢋潱醤鑝斅妟㘭淢䩍猌蹙乥鳙跞櫏樏䮯㤛椺䇓䴱弇芖詑琵滩䏠禡㭠䥭聼㧧䘊欴徬噎嗽井洿䮚䶪䫮鰾誝鹄尛㟳觅㢽䄫沎抡䜐笃賩㦹嶨慼鯅鶳䯄胨ꁊ䵠逊昲愣琐耄稲㣐嫞陑㬟偉㔞淹鿑飿殧瑵嚿戤襓茸瞛㚥脵湥㑐眈尭窌终梚蹶賀㕷钞蓈㰟㗻魒鸍䧺䯗纄襨㝀㭆蠦褂颐㻄徴锃攭俐壁兆曹苰蘶氀鐡郣ꂈ䲭墺桘屼㽴軋䋕搄䢧筥筎箻腶庖鰺酚㾷裲㺕䎚騱䚶䃥楊㯑䘦拔璈䱬㹎斍䊴鷖㾸䑳頝瘣䁱閸鳔煹㦄螾衧甽䨴湠䏕鿓䯿裐牫㠒䟟䔌貉謭䓮關鉭峠鼜䖯嫩黾䨫埄緢辝哬睚芐騈瑻嶛輀㹧渌塓裝嘙閶笡㦡棈力㓨礉诩㐴䉠垹璓倵养案柟踊泣蕺廿迅詏䭹惾樕扑䊨浡䋻埓塽乑氲艀㝮蒚櫹列炌姎蝙䵈雓沿妜濇㤂狳銴蕖勈岊䓨襈婟軮璟籓㤅锊痓竌㷒䙓㥊陱醫钉馉丧偮禐䖵庽㪅蜛畮㝚樏餪坛瞠㲐㙿讃沾慐鷅丐谠䡞甦股䫪㒛畣囄揠䑂䘢脰慸ꀐ圿咞㚵㔇䣲岟䓙琩畀殑悧㘨䲐羇赘㟊晚畫防㭃冖㠁嚀舕寀脛滩侳鲮恞䇥籲荶楎炦矼坒虞斫歅箬䔉鹇㑏辱㺐僞䷇溑圭嶚哶剩镪禱扮魵眺㢶羕儳㑐吁㮪ꀫ䲷蓛呰咏䘩贾蠋唝闥䓜樄強棯妘䭋獙䯇缋䷮㚁䚠洣萪㝇朱旵㱲砓䔠憾弳溪桹涺䄕瑗ꄂ䓒囘呵汜勄㦛妏㑴氿褜䟃礫龤溍㱃䒘ꀒ翟歅屪䥄薠唻晳媏繀㘾騢翝㨷户臿餜崻聝㲫啤酲顾毴䔻䧄兀客蜮壠㵽爟暟䄧楷伭省㴒樳溛鵍䦴䈱賴酩鉋痝萋耀䨖箣䄺鍤㨜䱟䛰䉯䏻搖耶脎絖暗本缄㢴蟌飮妍䦶褜湐橣熻㶉婅鼖憮铵㠭勺酿梀鴡璔㬵䍾磷鮂康侉䯧皠䐺㬔韟燯掼蕈飰鿈讫搡㪮垔咛辖ꃬ窺眂蛱鼥䐥碯卪㞃䔢泅晌俩䄭㡧姸㪲嗥㑊墈䌃䧾狥讘蕍蓲攴畞㻾怕縍鸓㜌癑沤絋襇黈蒭䴡㰈萜圇晟㚳憰擖嶏脠竿䩮佋藷喜齸旖䘮餍覔ꁽ驩槓檪熣擔幮猓䤶掆爯㹤蒊遘兡睬谴湔剨惽䗡㙥陉㫫紂擳蟂灆怹䯓臫鰫鳾涷驢䉔眱洚勩攠㹧旌畴醶檟燴闅稆皷嗚蠤仁飹鹸䱹騐ꁜꁿ謿ꁎ䒇寶鹜宵驡躹瘢鯧犡瓧艮誑觵瑝縻穪舘懊䴹齱轈䈳㤜睘敾穣䙻䦖鱞脀毨㵷㪂饝嫬㳘愯墐鼒㵯抇箫鍀撏栤覜㧐敆㲃嫑鞡特鉕婩㕰敇蹜杌痵㭪牆㟨䒓䏎鱁䢇纙攅宗鞳蘇襙黹躎ꄃ歕䊜禴面棧曹㙷頓懣謁豱螃蛸㩆炎吠㑵苪䉅軭䛡紬捴䡊卻暾橷嚎芳駄心棡藏閕夤鋹醵卧襏䞳銳䬎鼋裦䖹摤蟉霂昡㜁豝闑㙚籍吥竍朿嶋亶床嗠冚聍㯄势䆍㝞俇㽣爜包轇銹嫥衕遝對谐䅩㲦剛巶齑襥愪訚䓡十湣䄀濙纠盃偮韟鋯濙睩磂䗷鋎鶜聋㣗䋬尧鸨蛷鶤䄾佮㶉䔎硺仮洅庞㴫酊樄樳搮萟壉鸛㝩绗媠緒乱駃譄铄堕㹶拧㐩昺嫝鐉灗㧎䀣戏鋿砠肪魬璱郢䦎籧㘙蠩魧瀮伱侇昢壌㬟鑇㩍墈㤶釉䴨閛㤷䫎仏䈁崥壎丏䌡㟊竸鈪輐㕊竹㗂域攻䡡顴㑹㮨擱檌騪鳢橥飔鉋亳颓垗㟟無䉇棒爱㢇埔挃聽矮畅娯拘盜罫䓃㨫憷㥻錨瓫鉶鲦鍭椌䓗湭㐒䞳恙㥼靲飰枓䲄䠧鷦䏮㛎禹䍮䞒巤齀犄斤䠗酚甮諉堣捌蜀頳㟕䄽㾐蛠㒥蜿嬘䋳灴麦坤䜩㷃蓶秛蕦屧坨箥痤詀䦾拠㽐恐瞣賉腘䙎㧠䜹䄳ꁆ款㩢烎仼䄣䧁鍄㴲搄䍁艡㾑鞥壁矻废萹扉唿虮橥沥䵣湶闲渹尪蓚焽葲榜輗岋藦眓軿犠犙踋菁惁淏幎嵯價歰䯬毲䥨揬荪聗䮩隔灖疙勁朽寉撹撈领姽潚辌鱯嶆禲嵇痷躷嶂謩娬澰窻鑴簝叺㦲䛍錨尅䦡玠墨毣走㠆锊囹㜰㳽幷悧蚗䷹騱䶚㴘㯾煈瑃凈鏣甃顾祃髮喯㸕䷱慻玃嬣扛荃帩㒬迿偙嫳彺縜䢈㳺匆囒淁㭎䯅抔䥅灱瘛䶜郩谰㐕哷厸皸甭㨱鵡硿决洔㗽蹁鮵萶餲渌藴椖䪗蜪錠䈍政㨕㓡颏䆠疪㕚䩀㘠駅鷥軐㜉衺猃戾呗玬檶鳭呆埀醲䳇䢤媭闔鲑熲㙃祑机赛䷌沆䂘梼篋靈㒉硙孌殬㤣糷㝺葶鿤敊資䶪䦷偋撊氲塩矒顺㡖鰧絰㡹費加甄滿㴄揊欒睈啦岱彵鯻㻻㜆昳阏鼡苺駻㦸芵盭䡁䪪瓻鋕俅誾矧壟欗㪕菇瓹䝉䆱痝杊床鶔匹剨籈寋蕯籂懹鈉泙菦攋哨砓㱐殙萆鬅㪓剟䒑谂佶厀㰤碶咝熙紾㬟鬪鏃玫涌嫞煀奬軒睼䠣隭摻猟辆災㢺䤥绡㥠秊殪䳑筘按孾犉兀䃲㭾薼趉隁脛㱏逊䑺虦㚺䩧氇璿泅䱉酭䥡緤炳櫃灋掓㙠畃琠為䊚皡緝骍犵䨷㦋龳攆䓷噣倘佹䌸䱣䤃䘉椿劬朵䎠㥑㴴揊䩈廅桝孹障筹煘㵳故欚韽蹅櫅玣佀尼偠苲材蔙㯔鯕嚋鸚㚳曟㚨㹇䁌朮嘖䇥氊翲龝旿絣季繐溥嵼䀴䮁阷豖娌㛀痆綰䞓賵禤政螕俌傊㒱廱㮼䨏馯䗁邖冁熟卶䛮诈樿祎䒂攒轗龾甠噭塶䁽䫥䧀皞䄦肱冂賽錴攋汶㒟渰譒宇䄂㿕㾨砂蕍瑾酲糩鲫蝰㔧鶛囍㷃㰈鳷㒅珮制ꃊ俶䫀㰇垃奕校閧意醔棓虛镕蔩姫餶瘞颂㤖㢎揷陥驛遻渎鉣䘀坰躶貙娜銚䁩邟胒莁鷨簰嵽繃㾥咩栱㩄沱銊㧖煏攖苑羰㨙聦僩蜢㷆矓侅紘褧鋞賖踋咄泧髝暊錶俚㫨縘湮鑂矟裟簍䰻槜璃鑀酷向鍮僶冯彅䕚竻綾䢳嬦鮨㡠㹿火㚿拏聏觬衶䪩佟䐛蚱嫽䛡看㘫瑓桸致刷嗂ꂎ鰣襽韬瞻妏䲕䪸宯嬤溳怏鍦铘廽嚾撯䍰穲䢍鎹䭇皉嗮螬螒㼨馐㨹潺戇嚧屼囱㿩鱦䱝粘镰㑫魎蕇蓻㑲袩閭褋融㗉㧄歋莇盯蜫靗倡鯇ꂭ臰箃䢧笥㲝鎄鲁控黖溶覺鲱弜裣頧䬝芬笷鵐煲鱶貘䪞䚌㐈䢕磨亊㢠ꂥ穼㓃氏羣轢楺贃䱬熳冬䬌靳櫯圴醒涟ꂨ虊橽䊩蝧俿滛睄砩擟㢲盟猜騚烨嬍籕䶠傐兑恨蝍灈䁭侁歃䦻潊贝襳襈汵䄢斗吐齆峊䭁搙㰄获嘳沸顱䥪殱誔鳚竌俰訍蚕嫁鋶硉现駥歕䫫楐㡌涛殤玥湯瑪㮍碑扶蓏往窝畻炧霎贿讔另拑䛫雹慅椥脞皃䀪䙶垒庭餝窀淦鎥蝗岧䷮軙忼獯凿层沭蚓翝砬糔脾齆蠰震龲释榛犕侤闄䊽閅殗覱汦膷訹秵咂屹駐洨䑊梋榌璊蝔潂饡䇢腳䣇䆱䲸䰷鏏欮轰镢嗚滁祩ꃀ隕䊡蕜溞㬍䝎島㒆䫷櫵䤨匶鼒驖醃㘡狆驂䳰䀌瓠㤷烾蔒蒙䧿畗弍ꀒ㱰娍鈴䳸亨豁硰肷㭹塚抿踯螬再斬䐟蔮䥽叁辗虋罪洟妝颰女耗夫䓙勏嘴藠岋羆两驡融廩釖褚䋇ꁄ猟棉鸦䩩挔剄烾䋈钖䕼辰䏒诞餇琞啑梎囋饣㱄㼫嘵痛㼕嫀㑑勓痠㴄颊瓵扅喵㽪奉嗨旬䯝鍊瀀栮速䁆怼䀡㘩院綶脀㝇塇斋颻藿呧盢瞻龀ꀋ畕速羿禍免袙购䎴慤亅鏎䷋納腞陇㜣顥冚曶逷䄃倝拻䫎顝䧎跶褤癹袵鎶㶩䝇萡潦拢㯙芬銹㴢㢙㠭挾㑆䌠綋鋁穃每帅簶鶹量跐崡蘹嵶轤慞癘庰堢抌倗㨅墾拃㞋ꀁ杸嗤㕠岢鵋篏倚麟陊ꀆ讫覰磝㾘錬禙䳯入㞇䣲䊮淑揎鿒㺁洢鏽惐焬莓鸯㶨餙櫎媧魂㙅靤殖豰摠氉耾乢歉黀㠏沒恇帮飑娣僊私桊祷襂譏擶㩰撆訏㢁橞閔隰习鑀畢稖諙逑峽蓂晣諔仇塍䫘堬㘣堈譈沄䆛弋婕隳釦㛮鎼蠴㭷葘浩刾案衒馮穆鼿䀹䝷䰸郔杭覢㡔聦煗筗䕩舦盐轼猔䟉吡藓倦鸃筟耕鉖蓩㵌曐鼴缐间囼蒭申薷傛䐇萼哀疦授旐儼琲轔㖯岬鷗枔岗㼜槺嬰ꀱ㫠騃烹埿㙬罛漗郧書ꂐ鼌遧侾殟磤葿誛譐蓜偽烁砫営柊苷椬䒇ꀸ每櫍毫縘㕭㹰錼殑萋蟀㥑蘟瘂峫ꃒ㵏鉴赌銷飮卉鉇籤鉓葮诓剭翈綠悆寐䤵嫿赈楉䈕鎡訁櫾䬏弢燃藩䱢铇㯔狙昝丏搉瑤曽䤗䫧謍迍䒑链矪䘴熱駒俬㐀徘㑽殷宭诂禺撑铪鶌ꀮ嶔跂醁樘䀯窓䂭鑳襶絼旮鷸䃼鸦靵嵲盔猥洦㪅䫦风郀儚熕鎁薍堪辢袧簊嚿䦬嶐鵩饆奒以㛆㵈圛捙䕟萡䄨朚勻蝪鋱厅阑豸壳荋秞凥摿弿㪑眖飕勎槲蕱䌬䀹綔鑗尧塊酌为㙴䤔铖憛戛逬㹃悬䮤宒测聲唺䕶䶍邭䎞灐蚸惏渮湫哆晶䳅㧇環奥㱺㿙㐔㫴撌䩴楴櫰䩷䛥汌釬酥䩗嶓蕖鯋䭻鳁琬敝粣漽㩁齟騇硹彽噳噒貆偶碍䘡㕠眖緁糋榉䋁搿捶毼嘾鋭陀㬟肓偅硦㨢贒䩏蒱菸潻㜫伸麺㶱傓瀙筟峏痯麲辞芚蜭㐌銯芄珐䃏椩菐窡徖䲬嶡淘㦿蛿觏嫊橰腃伩菩抾婒栕㵟裈㷌匧杁鞕鰝攚㒇篧昳繏䌜討鯟揵洬腥譛人學幦㹤惮雌旣垴㴗縹䏅謸饄㞙期䛋㞷萙捆㱬蚹鴾孙鷰娀旭琩㴳滫杉止咛頜䥎䪢鷁䷸財泬熍錩㾧䨳㻎峓谍藪崠䧰狋氼斴ꁮ哸㤚骞肛犟秲櫂䦵㜷艿漜吺蜧澓阂鬐圭执藆鈡趶勍餻馏掼磓㸔欠釸䆅呔馄㴏慛竐闷砻憃婏壘倾蚶仐鼖勀赝䄯荢哷憵嶸䤯楃鮷哮㱰㯓准㨛輬娢羺捨䱘殍鶱吽㮔獃䀩聲㠮䛃㲓壱飷磱抌吻濔潡賊團鸬㴮叅渲朂幆襮鞶兡煀硝膞谠椥爿寁蕯脷㙈畢裯豮雗諰砡巯齃埑蠵嘦踕堽轈吺祆誤呚珘秺伈瘳漥謵掆謃鶶傢霻窒貌誐鲃䱩䢉嗛㻰潝簺錪㜂薵隔矖愦䞅䨊大塥約㓗鴮癩㘉㕜乫霤甝枺蛎嬎罘圸䌼ꁭ劖楙踙閤䬗半㝇㩟摼劐垢飠㓮䣖磌畳扺聢枴炚略燖齎䅲悃棏篂䭦㴭嬮蚄塸幅湰军擇浭㘱嫛皉碒瓮䰾鬈亵浐䘊爊䒛閤鰉辄跼斵殮偡埭紣豞䎜嶣䬮蠶砅疉䦊㼴嘜鶂鑔脾㜭㵭襪癈麚䢈鳻诳綤矯鸡裨茇辜某辳搯䠽嵍檱嵷櫢嘹飤庆泖㥤䜏涨譀諓輰㐊蠜㗿綁袔馳專酺疙乖䯈硢鐅㒟㹬峏蓋侯滙秋坞罂䈃輫恙㦇蓯戙䢖襚㿜蝦揖匍傷孂讚嵚旮門斠㮇笔䩾䦩鐴拗羛迻㶧蓔調喑㦓腣误彪頮芏䡁鯣萗䆾鸀㦼㧐庸卌织欇祗胕偡凉㣬汩籚骘栋㡊瓋勐見驕脞胴䀥盓枓䝬疮誁蕤聱媖㝊桟鰵䖿姟鸝碲兪㻶梽亸䪿糁慗嫬棄働鳬羏䤋痘铘䟹悓㴆銂銖晫浾詎臭㥠峜䟼廃䓂繛橙㘊藲计䞧療硛栙薅烟㡐學毛嚡枕㣷腡絽怍础峍菊蔏䨳墾囅狁䀔椄醂橤讲㖤㙁㠸讕篃㝮縝辅䄠璸莯䛿碔豮蕈萿䫁誢澕椼哩裨珷喩岎帟蓒劚ꀮ鐾嫁䧁錂㞁甈㪇ꀐ烋辧暦蔖㚜㽽吸濴褌櫲槠胬嗧㺤鎅㖱嗭羳抰趏髂湟帄欝佋曌氞䪤㪦醹叱嗷擝䐹鷧檝岿䀈唆䓵荠诅䔑闢鵒㹨捇懋豘榔䑤㻡叅㹴福牕麄甚瀜瘍啕鑐嘃躤牁鸆硲媤䕣㭂蟎効撦䦂鰌吟隅蚥讗檖䜿薇滒㖐峪篊㶂喧朕巙悏幝嵐盦贈苏眚笹㠛歭㟱㾪鮧姀尃㲑䊓㗮哿䝍㘗淑碡㓛畐㧔嫎噱誙烰粽砍图顕㘌辅箧雬淄燳泜郩睪曭䓦懓縢鯅㮁穚閇尨虘銎暼襘駚㕦聎暇姈愑龷悚㩟姉堏垒嶲䕃蓶䂈灕鑒鰡寲裡㝁娸份凔僁瞃懾鍲紸咃譟囯䰋鷛甌紏辉晣队姘入䳺䶊坐遶琤祱阳鮚笃后腹䥁㬐鮃䑯鈽栃魮篯欪憀竁淄墘毇虏膩麎玏㤛货讙娚浧仧ꀣ䎌酓㘊垑碚㧭䅼曆枎語跒咤魊抿蓙懆䀉䟓獝牟痫姌䌫ꀚ䩦䷠哾尅跅㗴廍歠橰蓟藾蕳牳賘㐑占袐错姨殏䜒㵽栜姃飖閎猬潶韫翼㩩匌贜䐆畀礙遉瘣疡煑曺蠏鍔怶垨粹㾲瞚䆿痸鉪䋨鵶拈臡矹孓褴亖幇㟰峭㕣欱兘盢繕䔁脔縣驥焥摱䢜㸥詀嘷壶懔䥫䙞霤槕龄淟禒郆锦碫濗譳楶扬騤電朼鮱眸嶵䦁呑靍躷獊萼瘧辵觟捰䯻㢷皆鮯㦙鱣駾䐂諆䣾掐驅㸔昕橄縅陿赪濠㓱埴螱鯨㷂㾩鷤荹赳䥋㷘氖紅䕻聊莊擓艙潐耄鰿倨疗幊糯憳潟喣玢僌桩珞騄旅㬪䡽㘫虳沀眡㐭论㭂䮇垜鉭覰顶杋䃓䁴㨾液觗幪毳向㮐諸缵迁净哏愭店彲穑璌幢笽鋂缭盰㯇冀珳螅澍允蕍翀䡷荳䏬峓鋥㭬竱宋愖屠鈎潃詎榴殆䓮堹憬鳡䷋槲沕鈍唧磼㩣㼍㫵荈朸陊蔵㶷㰓蚂䓭襆瑍橘丏䷬昶崵蠓荒稢㢗祝敇鮺嫎㼺鞤㨠馑蔹簐葧䛗欘昄嶭䩫㡻庫颧埘䋻䕨鳚党蔮詋霍谽捚㖽㚗过閅逪潵蔖琲茔紵䃽䲂㒏詰猶蟒䡞戙疇䱣䒰搰㤢齈㴁择崸觭魒偋释砈年那寵䒝賑缩鼁涉湨䭀砦膐拫㯥蕋龸垱钽邹彟檳㥶卢牵帎㫢㰂䌕籐䈳㺲绝邊㼓鈷醨恟壯樠脷喖夢脖㠆䏗霈洢犇扮嘝硖䖮錆颂齓熞褷岹鏋坰岘䢬灠㖙筷撙㫾䈘䊕㦣酷挃䤰剩轧䂋㠟攴䟐櫇濥㤯簨古诬暱犈霝悉䒗贶嚄倄訍蝀倌吂灀龓壟䉆䥹痋偫腗䲞婗寶槯窝翱妬烱瀣粋㔞ꄖ鴨漈爃㖂员䄧㞩㑛䶘㧩团齊㗄氠䩃㥈砓戈櫇䇭襫聡匛㬤磶借䑦筫僎䋟綄奯魣罶凭㤆抂贾糸跌䰃笏埓犺逋桙㺝咶懾㜦眾鑍讒查軙麡罆蹇㵨㽹岚頟镀絕磩ꀢ偯搜䓧权孓䂕癱垀赲糍桯囝䭃蛽溬硋柤寷䳹牌俰䆬炖蟄㕌㐞湢鱃檨沎螐鰘䗶潍趆樋渷唹迯懱阖丄遺徰㾶算䩻蜉諮漘赒㵑呂㣚㯪瘦哉旡䓼魽瓎巓寓簅蚍烶㟥籜议坫瑂䑧湱錃鑄㸰睦䀥車鄎攧昽箖联轲黪鬠暚㧏催孒浸馠崨䁕㔮㻯寥曢鮤箴嶡毗䨲喸䳐処㶨俅甧籄羐䅫璼豪幕鼹叞舏謬蛷㧓旹垁寫䮑羰縙苀餓䝉ꀶ憍菌錋䔶䫀宖紷玡䴋涃鎍俤西湠盄镪㯤仮攢窨㣿搜箾撟䚜缚䷠㒼䥘桮㳹侁媼旙鐌祈橁债弣㤉䢬閡捖纫鵂蛁葈霰暬摞锄䜲磎筪侪㝒郖㴯㤁帊唍偎枱䊸䶘詍鸥蒩豀簜蔉䩎帻鹣嫾麃聤䒡鮣㮐霏纼迂尮疰䩁櫵㖯篷摀厥藓条慈悧冘紏戳溔垌槺骕樎拚袢蕣拢忄匢䱩束薘㠓蝻駫脕銩堭唟薜犚鎙稕锁㣐瞟腘鐬墪丸㧳现蕡㓎㜇巙鈘瀯绱趡栄㓝汩鈢臉歋䎟臸正㵬晁鯼馮䩄䙍譾觾蒜觷僟䛽孠募鹊䩼悬苶䲹䦑檜醨藛瞘眎璯㵢欵嗶猫攧惚鋡銕㼆嶂揊䚕躍祢䮊㜎䐭䧧勅䁙䫚ꂱ苒虶逵蝔㟛㟍烟秮髒㜎曵鲌墛㙞閛枘防㶘権舠䡹㦧鰘嬜斺㑬㢄噌綔琰險㽉摎秖疭沩脬嚎漦苼陧繱喐躰䖶㸔呛穓㾮儑翼㶛覨曊别䳧㷎䖮饎萅㴪礱蕔ꁮ䇞裤鲜齍步軂懝曄㵰旹涝㶲䭪㧁隵唿跇哯㭚開薭砘䙐懰避ꀪ樤苽淗㚻㕝㿖拆垽耭趖覻衿曋䛝褄岿㗉䩥䦫叆郋鄧灚躨疑緵誰磓烟䕇彔舭燎兤鄆㞒雎奯歚儡励哴篋竷酗鴻硉鸢㪛闱橒鴣㭉秱簧吺㐰埕㶟剷䈮傱雎廒洦筈犅馿痺朣蝰嘫径獬喬寒邤絪孿菪䶩難帔鶉莹囡啟鿔䃬漬韐衤䮗暽逥庩飓ꂋ锲㶅㝙愘麴榁唶㫈蛄苬秖ꃏ鼜故女䘎䨂俘䖆鬷晔遹劗歵㙩檔軮㛃奲逦鋷陆繼峵榾危䲧迍濣鄛慐戴嗺罒㸒僈鶟衊壯蛟㽪邦觀䴴堡襵蝿獎莜繯鹏挂齿唯珣圞䏭椃邴䩴怖䙑䍸別線鯕珺㖜粠尘懦韵諸鴮卡静塴揮䰶喚柩鉀韃延龺㖰诏㱩鮲饲鍵歄件裻牿婷昕灁暢箖澳濸豲㽝恉鸿鱓孺闢楒譁諬唥絒㴯柼㙵苬紝岣藨穾㓌螔座趘葔嗋㐽也嬌鄄䮭珥俥㟆浽櫙逸笣尣伋珠垠檉泎黆郎翦㽮罌冇蚥㮸菩湾茓仵㸌斻䥫䑌朇㞰煝餞䍿㣫螣揑议譞䭑勥簑懢凰滒鸡镩鋸㰘邝赂奙䮪铫痮迪䁯靥粯屘龛啾㽦䄚噈葅飴鳂阭顰寁凩嵉㓒唍缀䚯贫圇㸸伏骭除㣠轖穌㔟澸葟穊䪙彭䂉錛㶸㝥㮄跻䬳炬獰结䢔厤儎䦮挵禙䑑鍞㛦疕鍜絋秾ꀛ踷憧誻龒㴦ꂆ牸榻蟈罜袊㼏冧䱀㞳灂弐熈錅戲薔垓欌癢譲㒒鼑杰億䟰聮矏矈杴䤈沊脢軙䢾䈍熝阺鄢荓㧻㹤㷻鑬潇睩汗賧藡隧羹鱱㓞嫲䘵磤鿹則伉沀纋淋綂厸䈥䎋蚒色弳膒試覷峺鄌垰䰽蚻透窰苳祳䧓蕷胔疡䚔䴗瀁菂萭姺㜎㭵檫頯㻥濧鱵雽韍賃違䝾㙠鈬㖖㬑觭萍篱㴹阝褍攘憶餁酿陶曝法蓌霏拪缔梾窤䭶胲㠌朑瘐㭞黧瓶囯幾阵刌䰛䮟匎咱闩㙯㱘謘訦帙揜颥槄賄㤅奐輲彃睅䌈汼鬤㽈巿胉势罣懩誴撛塁佟賲甯朴碶饉櫪鹸嵏姍啖粥麓笁萙韆鏯簇仵鲑滱迾䆾琾㛡攟䐪恛懦瀷桅掓塏鄩䤷季飅㳑誱聥錭章䥳拓䇤䫽龶砣簨箢鲳矅箮惩賭䋜晉髚屉䄌㦺献遀䤫疨萜鳔備㪷蘈叩觮㳩鵢倽㱿雨夿喸㒴籧墷鮓佂汍嘐㚬譿喦鮉盹菀礵跟䱧鯢捃㾭煋薦庵䪛鋸㲙攋孟㴹葆壑㷨紬㙰ꂯ殕䥺囎间蟠䐁鑭箠ꀾ蚵䎱紦絹㠎䯆陣䌜糆抽鉘鬫邾锂䆱㛹绋㿖㯗欖辌臢志遘㔂䂸䪑㓣抚㡳敹垁噐鑁倡媩捺㾮䏴樨鍕䳗ꄏ掟秏䮁郰鱄鰳鬽訄鐒黴漂锎䐼䥡摅瞕榜賶㣗䏀㴫雈深曙犤郠漍皶粅模籨犞忧薞䖸䪒页佚楳礿䙏䭤穜㤚郷黭崋䩟㡳嵅錿炽十裔疇缴輲䩀䳴辀襑ꀡ広疷淢蔚旂捾曑涸珎驰媪骫檇㮡駄䬠偩筐泟荤鲑汈摣䴏魏佒妸模弓ꂥ㘝鷢㯳䷞塊耺駑瑀艞梻弆嘙勎顿糶鞸撞貙贪㘞軤唶㙟鮙誡雊陦蕺ꂏ絃匫諟嗡酝矋㟿诸笛矅請䇁紳雪拑惫教氤垲揊款跓葭筒籧䔻冓蜮塜㐼䙾刓䢶栽䔫掦泷臣㧄艥螒廳嘀䬩㢼俅漩鼃眮熜邆䏐颵睥谈匽䫫圄缈肨馫酥隙襖䅴鳊谸䡣㾓丐禑砐陝齞联䐹ꀞ䴎啈䦶衜䗘楪翔鋳呥塋彁㱕ꁩ轣䛌鱛䬸爳戯鈅鿁㗵鰝徲䒩矠婏鄜较搚纈㣀褻倅籹棦匋鏏鋷溗鶧葑齴炈䅶蓞痎䱡涊秺氇槑寓氩㙤瘷愵狐䎥䡚㺶馚埯谄㓽涙祬㗎㫆瓫庋酃校䨣喀䤹寚䆘㢤懠䗭孅莿㬭鲫䤷釂䧘䢪僠頚㻗狕笥農廐婣阚瑜㯚紗兊甜㿔甚䒾嬱矒䅦佗㓙㖹烇輫朩怭峦ꂽ脟駰踴喀捕魫綎䤋戄䅇成鏨掼岲㹠瀢躪罺纼廙圬綾䥶鄧著䊩辤嶨阖羠㤂巔鍘镈飑隢棰䫀嘗眨㒖騽擼剈薭閭揉炬髭㷢鎽姏考䱷䏛乩䬫䈻鴃喉堊槢䪷㽬堑紤宩ꁋ庪ꂨ揊森櫲艨措瘱裣龆龺骬矀鲲浝姎铒钪鑛快禨緃䰌证饼觐㞍㴳㛢耟債峺攵䝰提芌栱剽ꁣ邴赞䝮㗇闠臋決鐒禇䬣龡璴䔊泈㝞芽䈐豀鲝侣變䂍籶微唘訊哇㲂垷才皥餹紬㣢䟷䂾嫜狴䐃旑瑗梐趽骥䪍怇椝勈涶獑蕩倷懡煩虇胩萕儅岘㼒鎹薬炽漀帊鞞彯㺄踋竫贡闱䂲帴思藕戲游滞壆㫠攝跰㺹拓䤡惗膂䩀溙媽諵㦶郛䤭暬䠦褾赤昡靂㝨煯䰋贙紧笴嫻湆鿽豩㕷巗浹曻鋾㯠䢩滰喷ꂢ曞砖㑛㩱樚厐雪缄慠痱䡢憺起峽傃领懶雦䟼匩厺鬘弝触濐鎄媅褌孢矓莘䰗哣獸亍䨨礩鯾慧萏蹩㩒濒間㫚趏憅㪚嫹棆迅㧜粨䟲寰鄜扳㸭跲㕼倡繂锷齜笋喃墳閄纕婵㿻峠蘧䯺䵌溟蕨鎣䑳璬璢抝䩥詐䗓侇沆螕枪䖋㘲臿㺙ꀽ㭅鏻蹋瀴聯虐鏩鰜扸籋簕钦鵜㮖䗈敊䎀灐祲㛽膖㓵㗦墚乇磃䭱㺔逾眬亀㟜扨肣庍睊㓨㮤椨嶴䖳哌蝬㦃遘㤽篊䬉瀞䲼䧖垈冈霏㝟熸荠櫚郇浕諠嶇煹䢆損擬㭣㶒要嫆收輧䭰鷏嘜䯆侃㺁枵硣膞蹼雄烽萆垒敟媙鱆雕䓾欓娐㩆蜂璾鹤㲓霋錰蛇怴毤轷婝㼣宭㺸闌瑏值䫒鏞宷苼脂蔎㧫䍱疘蔛梱鲝锋蓂隬ꁇ㔖猌衯殍㾋謸搻䢖鯦笣磃璫㒙鯝遷㐐簮妶㜨泿黧鷙㭤䅏㦍䋉非說徵麕複等䳗稉糆壆㩼㴮栁惶屴蜾烀墮译驖隦緉篂㧺鈸屝亇卣㔑健㒨諩焋嵩噾㞣鵭㻍汌㺂䙺骩臂䋳霎䬰沬欘扎瓁呸峭烄㓺紓ꁀ㡺蘌膝崎珗䕛櫻偭瀹鰖鰓袔蛚蟗慛趲䋜䀾鋬鐵眢䃌愚煤額鱞妹鎌䳐腵姢暄䷄噶颵㩁䣲鏊㫀螅栓栤煛岛䎪酿衼骵褦歎岥峿埔䜲䋾鰞ꂻ総唖煓㝀鑆朐窒謪咥蘍唴䓾䇰ꃥ觮觻黶䗺輞馓茻摀圦虨㕡橰褀扦窬鶣讐繧栤龉找㺡攁寁欧蒐唟㑷鉰閸橕珣發宇酤㧇盐穭傆苅ꂔ晷寘躉醲䲎朑岹䥯郲膸幄廞欦喠閽僉鳏鬞鮄异䢨映炢訅低紆岭菶銾䞥创䤤䣴倩曅咄歾惝溜亻䯖弐鑮竉䄈鋃㛵脞漸亽袻慮噢鉔鹽收孌廨劀徣ꁛ䁲怀鉛埌捖自藁㣷䶹絃芩澑巖掅苗ꃎ鿖摓婇䋏㣎㙻躠ꃨ臌䎤伬倮騅甞羚灞鸩䑗輾䔱ꁟ㯦㥡䡲琺㺌㽲肥枣竫蟶媶燙韻勵㥮薕㘍軕炷偢䫁蚣㗱砐漍藘僕槾攗潻堮琶軳䒣廒謨伖廣胮钚䊖䧵磝轿抪䣿豢梙镁覞鉋儝蹾漅䝳郖秷婡屷伣腊䈷刲粵䒪戸輛呡㶈㥯䮸䚽偁野甹㑢䞫噯㜗赘鷭秵㱥萼鶩梃佤瞤維㓰䬹挬栧㮀蜗棣旽䥥鮡ꂁ胂頉楜㿲醧垂㑀蟯馅姘槪崪䖤頟鼾欿軖渟栫畘䌘鯫齘訠儬毅匇崊䩓匔浤䲵箆黽禄躝谸臶䐞䛋鉾䱖囔郣佑昈䠿ꄐ㟘歛鮩梬珱櫃鲊遴襁胴君渄仴㼊䏗绋覩鈂犃秨䵫鹦嵷㞋襟俶䮍輋䜢澉囋蘪㡳䜌螬䟄臋俎猘涴蜡䭔诞捵㻤媽瀭㸺伲鰾癨駎㺐筢欷陹癧䮬嚺菓祟讃闹鼨賐駛㶾梣庰䐪瑺玓暨䮿琱郞茭灈汻犀解鏿䜰箇粭芤㣵䒾彧辐楍誌崖肱咻縚術离羽潩斓滜蹞尕㟜進谵倣䖛窝雥鎢歪肓扏㮕酄㮜読艫踁懐銗㟋媡攙缔豳齘豹籮䞶㜃煱烷庂儕醽锿頋纶㨂䲚ꀻ噚䴧㛟襀姚酉㨧㡭瘹䛌并㼲焎嗸脇乞晣捡篖悘䆙醁遶彊痿䰛嶛澆逼㔭籏狷谙駌蘴驒瞘漀辥䈋祜彉冕蜉镂㛦鶌喹媆脮㥭㪢橸衰塔揯俵䳇酧榳㞟㟜鑢靕夗臑飀讋锐徜澛㱿瘼㩒摈笹考刪椴䰍䩸犼麯紂涩罧荼䂌瀽䛇庹䘩㩛驉閪桓龺㻓级䳒蜺钇淡㬃輚緧歉掷拣坸缸䤘婵伿翀䉋鳾攩爐淰蛐刖葷嗚䎶癬癖祯緞炛㩥鈗䅾鸕籺騅嘐锽垳瀩䯼㜹綛炸擞鿡莹冼菏䙛䨃犭缮權縅钩ꁓ趻晟羣䦃鍔萑瘾慻暈䜏奿䩩偍縫诩䠱鐅䲨圶䝾攰濙㡺貤鿇㙛廛㙫䯤㲇倊俭璖䅾卫蚧眜䩶慅荨喱鰛㫔淺诜乁紁胲鹑蟉牄構榙㽜孥睚㵠値悃著黬冲龥㪛髕圿兮汋瘹䥉䑗謻価蔗賓邺烫蔔饒挧諏捍穈䗳虯䩞瞢洈脒泽棞磀誻䊜誁詰象伪齜會㲱魓蕅啧鶿苨挪鄓鑡暩䭫冕樇占浘㕇蕳佳朕穃䖗䏬擫漺媴帔紎乡尊䛩駅㐛䠱㫭㞐猿祸焋勂皞㽥鎉糗凡骯峂媘庲燈䰛䋧阛嶝䞓㑕陒偣躑䋉柍購烅孛跧葅㡡䓄脧绍椠䤿㳰磕媐貭搆㔊㧚醃䆽賬㖒鐼穓惑䁽犨貮㝤飆倶磈冐殚㠗嫠瞉篙鬠幐㓆䇯贻揚㔾㬪䂚ꂨ蠆羜䲕幐湎㪩萜鉆鸶猈骟耾橥镍嚗圊㼪峬鼶㵮鞣鈰来穜懺俯傄劰卆甸苃踑苳㦙怯勻翔阳註㒥麿摧溳汣䬠巫䡃䉠蜓纘㶣㗆㲷麌曆壁罧敂䐓䃫撕慾黭馋襙漯㠰獘鮷宨嬖岲砷鯓挩跜䣋欑㪲䪞甃䍲瑈膔椨镰雩軉讞劻尒簞斬㩐橝ꀮ回䋄䣟炅厔葂慥粔䒌䞒䐲冀谀菀觊肚廄俜䕌杵笖䅐甆謴䓑翜燿必㶎陂浶䞵鐄冒䌒钾蟫䅫畃䏌䧕纫坧叉鉜楎煃䣴瀁难俁艝曁聴粅璯綖鱟病彎秌鈥ꀲ䌩規狩䨍㧭岡䍝䦓皝㓑塁琵河斿㶆頍熮鶹㿱䶥桰蝧䮱㛀秕隌㴴礕嫐䖊貵噇畉䫥塅牳輣獉蔬䃍鵒譜軵嚑蟟ꀌ荒䶐猖諀䗎剘尟皉䝞矓詐痟俾淌蹉㑍全杅㬝旼駔婺䢉褷箃曌歂鰐涥泻礴䶅輥誥㖎芊喧犀性獭衃涟鱜㸗㯈諨櫱豲漚劅彧皭畿粷隢㿙萑㝆堤匡憬筣詘雭䅘緙菎隕䧬僛邧禂絢葇紼再崎恉懸誓馡嘐䯁䘷质䫱鄭虠祔巒鏽㛶㴛貶阗渒鋠頇賹爹䧡宋魙鳫䘘眽㾂㦷踣䎿謄䒩湔諚螀矉門柉鴚鰬蒒䌦蒵偠鈹豮炰囤鹆汣殸隠檾悔嵢筥璐壻鉞碿慯趂閅㣥吋縍疚匴試趚貦硵獶藜鍁㲣㲉軡謚篻蚽儹駥如㖄桫雍猦㥎蚴磺竅脠ꂞ鞃鞠梢殪晄剉甙芑搓殝槥睔坻饌珨䀝聵攴頺鄲㣜綩逭㰲簻燲谎挘餡軮䇪媄鼍䣭䭽㶋荄漽鏑调鋝饎鐈㒍侅让䪡艛錬㥁桂埔燍ꂗ訸萰顎豑㲑庫巋狢萑玷䯞笔慡烍塲韆鈳鸚䶦挺寬䎳䗈呴奃鍗䯗㮁钴㣰菵鞮溒䁯㛞妛簋殭靉鈮琛瓉怮䀦砗䭁㡣熇肫燢乞躦葃譠縏䠶㴦饍綁桜蹎焈䚝齖駟䢛㢉蠽䬝䝗㗽鑿ꂚ葽瓅䎚ꁱ艞䯙堃奾圻癀㸿搗稒咓延栺拟㥭苝㷌粲賕躰櫗姞穔嫒埵㸄磓渦䱔鎩䭗磬風苣㸣緡䜒万繴尉锁籓绛䕮㱸㻵澝氽悆搹㺋鍢㮚戵捑澏累赱䟼沖䠠當䢱㕨泑尼䦹秲瑋髱猰俙渺眎胫蠵聺秶炴㣞银辑噱蚾㸛暠巀龫儯璝跻㫋秠殿岟㿩䮽嘍嘱觅㓓垪舒兙閌呷ꂃ莕仔詓窺俅箥镢䍺潯䡬堗狏䜂鸃䵀籀竀卩石㠥㾏㨫柁濛阔檤需槒盪叇丣塠㠔妱㑬妀潟衂雭䑊敢恽壆皅酹濇䏣赏鋘鵑拂䛱伄湋燳釱矘鬱鄓撔鴬跺盆焺驂粻埏涘菬骶仄吆婸栌㧣㳵讓氀㥵蒆蜜璺岡彴臙竇釣㠁蔥荀譐扌团䨟㻌舧眈叜埏㼤娇䅐愩铼䡘樓㣳鞝賭旝緈飆嘧罣㰦梏畒䤽㯷靴噌脴祊刢駛斕毺铜矻譒滍辐䁇㪉摗䢹菲煘觨镏㣳钚㚣幰㽵韽訞痻瑂䛤袌䡠㣳鹺棜鎴噪㤼亯蘹燔错㗾球䦔鸪淥ꀆ飜䊭䒪鴔䚋廕鼵溜沭婸梂鼆像轌阚嵷燗咯纚贒㔔㖤蘑䱋㴫䭬庇横昸亷㯲匟㰧惫鎤ꂓ溼毳螝褈回㛠誳莇㢵吔瀜途默欠蔦捳炸㩦瑠鸟奒紖愃幁湈弣耒璇厈垠瓱謀建芥磴䧮蛛䅓駽钶睽芯熘尯艧鞻甝禊㭖翄鷝輘威䊷茂綨竫鳭個牮䜤芎愱㳛㟲縁并綊黖胒橭㽑枱僱麤窶酰擪墾䗒跷鶒痫贰佨鎔峦蟂銂䓦亱橑啨㰦䑲ꁆ鼞䍱捰孱抡臯歙割㘇幒鶘䃱疋ꀀ䤳鿩䠞佃欺襲碪彪榢摟迬䓰竇邦ꁕ梃㿟踍怗鶳炣闱髿斻㠊磣夔廓鴕預偸鶛燴瀨泄徙籅鐙璔军㘞恎瘍牂瘡䪪䖶亵㖒㹁硯㦍徆畆䚅䍟蹶錆粟糠霝书䠠丂澱雟蕏皭誺翬炢榋䊤㢍䴳㓀鍋緄䘽㭝绷艗㴇谍蠍䲜謼扏寺㬇蠴廛迖儦䓳ꁗ鬩找䤀䢛䅿㞒蔭㬦葯蓴諻鱏㧏菑鬕僙胫䍅䉵葳瀧莟寂朢曐燺㻱䎟簾殙頀賚堚䃀狕䌩礘檏癦沨樨芌㬛澎曄䨐澸艾䓓趌鞰槔䎥廫鈬㹧大墱艞嚙烌䝒䨯瓲锁䏲籟霃滗塊慆併枱䗆嚢叮觵鎥苻䌭剜䫻冞㤢炼鮨喺㞕猯䈛煵䮞靭慢㗔珞牡铁䌏賨氠模椪埽僳贄葯䤱爅堫樛瘱得䪢锊鱬㧯旔䠋癄摼烱縇缌蜷頨孿槃恏䇅鞌错ꃭ赁蘺㼙貰齲姏芐鿑咑趔晌犅脹怷缈锹螱马䂸頸柳朞讻酃濶璁蛤碓䚝帜丄铠鍫亭嗜隸焍ꃬ殽孟鞢䄲槐䑚䪆窒䒱枼灐枊榦䷴峺孴划琰㷬㛾鷚劶嚘嵡技咲哥㘠橽憋㾰鋼萭虶绳淪蛩厩㘈俉諬頾痓賧災鸸廦掎霓灋镺鹌瓶㵸䁎麬腙綵禧䞯魦虯䍝滬綮纀嵧讦㠬勏㠳祒㴽晪萮灦㜥疪駛斿㭟愊任䠢粣鹐㪦屆艔餎蓘鹢幈䶳瓎骇堹砕傿儴叇干镠雤耿鬓㿝弁耕蹝㽫僠锁䰖嘓鹑澢玧賘㤝镡觚鞶䬚㨠锘㷭㡕溺暫梘袍淾炷㕧坃粬阆㗱兦悀泄萄㡉兹䉲眎龣醫挥㷎䯄聲少乀処藦鯆橞㹑鹖錵逺漹禙㿅玥撎㤡劌冫崙㗲酳諜荢澃濥㘣鋶㮌廽鵙䶪霁瞂澾蠼哙軏頨漨㪩胼䊧媖焵蘁㾲筥嫰穘紻特䮀愤艄滚鲘迴夨㺉蛾嚒儉柩恥蘧霘㐑瘕淓亙㐾譹诼疡獘仚嘒義脝隋篕淳沍焣圈鷁䉵姳䁪烕阉岴埵捤腏凨貗龣㺼驖屝鍹爵䳅愣檑锂䲣ꁩ㕯黜陓牆芨沖䒒鈋惵弴犓㘳犁捖㞯㽗䅸菰㮍隬狟荺啷繖䢼婤褥勉婜㷘鈔籞顾卼岞曬圙韂湪靑䖺嵛蝴鑽燺釶簎樫型臦镚剤嫶㾀烬竉憵萳筮砩嬗骐糠龋䏉擱癵㮵锋麘鮰厤钰訆錍㮷驕䪜笺蛼皍篿蘙誒鋜爊暞鍃宥鬷劫艐鶡傣痂䘅錯疷烠嵧䱮䄃蕥鉷摙邴贕濯䗩䪌牞蕎凅盌仛謾䕗膞僎矪䨮蔦鮸璔弦鎈苢循齆絖蒧糤沛訢闽繡䐺枏䍺䑜讨尸鐠㼾馂夞ꁇ鮯技䎶慯貒鴒棘㕱樉娗醴篧哘塏泒橀䧊䷢薂䞹噛鷻烾睇瑐檙裰鄷風礲㱅㿪胦銚䟗䴑㗽抨艰囻埘䁽塚婌薐縠灌㴿圼覇鼭歐㮲撘郛䋃羖㵁怕㛝穽恒䮳肵螖裻訲恥ꁵ㭠㱷砩詟儅嬂䷗胫羟殿䥵䞱釮謞㵠㰺奢闝䡕烓恀爰纽亡䐟湆狭钱炧梪蘜綏庑䶰琲瀂闪鷦阔䄽䆆掶镟緋䐒貿疡嘵悪擉䫲厽橗驈蓚萗逕䕏鵳䙫㘭盆燴茎刁中㶥䥤軤峩鉋婿䟿搞凁觀㐧㴃抱䏻橩侜䋋岳荄鄵䩖弞坩䚧骘贯鵌铳忧䢇菤嗺乂葩帖鲒䏋杮㝕毨瞧覆鐣滮鼲蜔蕒渰碫㫻靭㞸黱槆唏昍輙弤簳姮婞勂篟馆䍦答襫靃㡞䉊㕡锲澦儘㽻楡䀡㑪鑠䯆㲅鋞蓛䄦炟㾉洉燻鯻薓醑庴䔋踨蒓䕗创㦰肎專奌禢詘喬樅䏩瞯䛃煕䂪咧堕䊰ꀄ守欪贶㑣绍嵮䦎㶁藟瀷蝕據誦嘂尰埯則䙿㣴韀砚裐鼩庬焱㑮鵥䕰畯階䂢狞销骆献頜濣䔂嫲錿釾它鑼贆枸旰硷蟐疞犡㜭祄䶊篏伞庳㰽蹮儁㩹稝崑恂舩陕ꁊ欐輔愝攐䮛鶠蝏䕇䰞騇鸈媣兑抋镞萗赃踻鷐決䜠䏢蔰菷鰮衩緘籌缛烵黤硱冲䔻䐺煋顰飚仰熘箓礁蚈墅掉苐忕缙歪䡘䔡衚瘦螫炇㧇鶬比糱䉩懹虣岋醟諾纍埓嬐龤済炽寣輸䱧怜嚨絰球䘄檯飞㡥蕳巴䂴餜鴧蕧橙扳丕薾䖐刡侓鸸㦛单怙䋼驐蘣䴦受䆎殼䨧䴙蟕娠緹厃㬂丑俘砤䬰㚘妑靪䱾㱾ꀻ謕痘躂袮烶繤删䙞瞹䆾汬篯鍸潤焔誣飂谠君组弼覣䶘館㑲鈂銫篴萋㾨辍肼鄄櫙哮㟬邤罕葸䜼䫋瓴鼛墾唩涉舞爏譍焠櫘瓼凘達餭莵鎎㷃垏缡帉㤼曏盜瓉䘖覩雙嚝鹓韎儇顢蚆椭癞舟評邟誻缆䇲蟶缂髏枍湧坨裏攮檣䥡橮荦湣偽醞幸捑飬啒樝魸缞㜛坉颶䔸昊㧂㕢栔㔢伏透㸡盄緸臿䳮㜅㬘㯹茝戭屉棧莿駐莾掟斞䕾益㱾䮿鿩惊龖卞欽䦀貴灵貤羁祍倝镘迺计䢯䞷饇蟒晡鮋䶳䴿缍㚿鞨羪灡蕑鮂㤅弴礅櫭䂌䠙硵轾漊碤梈䛞長叜䘬畔䭠營逍䧓鑍㳽㸠閨䙫繢謟漉㗸渵㔉硤杠頸媀蟶㣋銺歵䂥裉鎓铢繂糩㦓䇉䦴㿦罪鈘㝎评㱍䏰䜁髺壩笫琯黦槞韉淮㹑㷗醊臌䙜竓綆䇜菈愜眂芨滋铿馺鬩䣏憧攬朘袷啓皙驸昈氿证磀㻹霬诶璨韥鉧縡忏閎滎澌秺㸓㒫圥嶰丼馥滸桱䇧袕潦諻讋䨀崈锑莺鳫㟌鯩潉黅靳鞄脺诮伿提狤殟昻睺駗揧虅对戮览䦸榦闣瞗㖺䔸骠擙祼䁺奧邎汫獶䍾慰䯑䑲俽䄟涳胪䲌胁熂㚘撺勸虫恪邑砫粶僛顤赜篔勦舂鈋娺跞怏援迱譛硖鷙仺諦堖縚㝔嚼腸善组㜥圵䙯帳牋胠鴷閑稀眪痮鐃萔㕢狦鎧㲭郴餳䒴䜷窑茉阡祤莝颈䁴踯䫇帽邚䝓言些沅嬀迁梙赴礰錌焣糦荿蕨怗糜诼鷄䗗說㺁伢柣颚䠫䧠魰䦬貳窀㰳絏䳁菍詪繡春㕐銬撔鷀ꂵ㝬㱉㘦闾椄ꂤ褀葭耿觃唅礌蠠罭鱋欔㳥劎觌缹砒鹆䘎䄁瓪䷹䲗黅儿懇䚂䟝舨瘚䀄惇䀣杴諀碚卍ꁩ㸗峙凹暩藬垹䄤熃红狙睪聇絋㫋哊䵤澍扮䗼㸛糛褥诬硖滍䶝沪㴲熮鞪蠐軚莜柒闥䳄䠷玞蜿硝侒簼嵈譒磵牋㩊椣䡢䀸䲠偖赿㴢拫笫輷艗轁崦䎍㮕欸䕴庤眤淊餎镜蠰辸鲎湹傅霾縗䐙捙瞮簯貉茈噄樵戟藱耝攵默樊泧爆鹊軄鄓吋毗澹㧛獺娴抗瘁斍䷃鬗韝䵂㐿崨挃翃瘛䧍曚狄莯迉媗舔皠䵞䵓襙腓崤庌慴譭琊瑢隤䘱廰鋈鏨魊袵緺㿀薉鋇㽄乛脾郞䱮揸杭㭨鑶滍狗㧎㥎榓太滄㱡焝髆萒嚝㹐㾏膺轛瞲赖鸭䌤䌆一鬴槛衯榉鈆魾泔龹䮃濭䍱䳵䶾辯僿薼砌榕衛攉䍨呓骭䱎囡訝胥槡媜䭠峌葸喥泏犒獱鹦崣頁讴哣鎙溮餰棖釴辤䖯芥哦岀鄨碦弔膭錫栜譔寷輻秮鿖䚠䄒秩㮂呼瑲䬜豃雗嶸㶭縣條宅釸惥㳊鑆篖郔疐烘夐綎餽铠諐䎎㲙町召娃绻塽唂龼䉒坶滶㢻㵬影専胁靦胥褮剄翧獐拙荡賎䒁厰罕ꀰ薿诺䗣鿳鋫悉堁帤娒䕛鲉敮㙕呡䯉浻䆷灱颻璜ꀻ輬酕耔䎵媒淫肼溵癗盔襦爩喇譴潘怡㧱䗨抩蜤獚㜮衭㶈繦䰏邥䡾凕芍髋鋍髡揢歒㿑榵轘䢅兇鶓殖閨堙刍㳠囫䌮偵䄶㩄㠶蟂䭹䡝䅑䧱鋴鯊砤墳怃短纈㱁绌其潁靈㴒擼㐩梷䡌顝斷鲽䝕苻硐茛籆晑蟇薌雈薹㦄疈莅烺弹䅠缼幭㚕竐镲浵懽槼嶆㔮瑂兲䄖奤酋义蟽遾㟑廬鼦嘟皎䂉㠻琌尒菓撁㕺擹艻臈墳紀幠働駛霑碰貓䯫㸟仇鶩䉉鵖䩀斁ꃴ臕癪䙯牓躇袈鹂洘谻㪕䙯绖虒黯韙顅烦ꁊ笂区䱳暘唎銩䭎鿁㠶豆鴰羢納㔈敔鷼荠隢啡貔䂲賎竜䉷峔䌌垷輼魑备鉥翞玣苔艔逯㠓锶钭㸈䶓蔢蓨嶢䵪錒撸祧軐斈鰜籷瞥䴆罖卄炰淞㩌枓訥慯灦繐埦碔瘧雎霹瘠碓鲶猄喑曑銨瀵䕮湅侶䥹蜃誖彵䋚䗄锪驟嬨蝳鏠蚪覦寮㽶鋍䕥謅慽烠杅䓦㐠筒势睱飥窋㚳掑徉㙹掚警辤陀食嶈争㤝潂䀭䂲䊒轇䝛㭱蒐骃䔃截篍你㐼澐㭓䛣伜觉䪨鿏䆛悲犊䛱枔睜㮷浙熸䆻贃芩蛝欃墌糵奴栣紐傡遉㛜悬桚鶷㽑㪰瓊葕薌秃䭛ꀩ溮硻㛾鿈貶蘋慄荜雺驖锪夳㘲叏䚮輯䉍鯍銖䞠妦赵肋岯鰢豝䷍漣怣嵼胅嘻髳陉㿾羼㖬㕽堊笺糊禧启儽巻笘鮒鞐蛼啫讆㡄㑍痿鲳礞雱嵓嗔鮆㳓榕䄽䜐㻫䀟瘻甁鐔䶧煒䮰鑳忋鱆篥癨畞疁欉䵯靂臢瘘桋麘避柆譱勒仦蜜䭢伈㶊㲌岱儢櫿穉唡悯䜁瘊縩䉦啇䤩绞摑芡賦㐡類鴇袡勮唱豈綕敛琡厓鷍䋿阆鍊犑瓾䞂夏觪蝡燾描䫜㴪㴼貓䑝䦤跸㷎㾤蒬鮭䗥觟䓧涼㿁椙菐场附脗彍梑毿犻䴐㘕偓䶱紖騹瓻擲鷸驛䐝桨浧麲頧㚝爚蕏璖䞸璫氰㺣莘嫿璜瘘螱纶餡论暮䣏㟐邱尹鼀䊄陑膺舽貃䨛籿ꁮ慍脭輫㣚翕鹓触巉賰婮蚥氷辚筳隺䪩龾欪㲏滽豨柇缆鋪挛誌鄦䪎渴䈘総逪怞䜼㖨妣鐀衮㹵赤渒滒鰁釄质灉鄻矪䝂需扰㞑ꃞ蝓䚫鰈熞䠛逮㦸臸筿瞺蜔弰鍿瞨鵋䅽泞籥匰䣤諤㢒垿鎨唸媤㗴勩員甚䨌䟖瘵顶鷚逊唟㔻城镛靯琯躕㽖熩后德躿䦔䋮挩珋授肊䟲惐梳䬌钉䥧鳡繌箬㶝斳繿蘐嗢䖑瑛䒋灖泈寸督榕鷬騻㧮弚㻔馕䁃锡诠悍骃䒳勸騡膹耂蓠糟膜盌槂牫痒涅蜇㫆洕躡䵳阙淌ꂡ䠐ꃧ穗镌䚝䛶㬪鱒擹钊蔡誅䋃墡䉺鉀䢞瓻邇㥚喉娺骊欄㞼苋棜㷚拼唎鯐䂓䇽磈墧鍆恳鳫緗髱郷闸叱蚕掖穹犯屣㐶㗬稊櫲蛋䬡鰎䭼褘讝楌篑荾啕岩縍䧠瞟翙㤱㤭䑺啻㟿㙠鍄蛴啨賳轚嚕䇞麟郓頑䓕阻巇㰦䤒夒佀衵㺡朶社瀷餀厀暇弟番顶哫蟳䖚唊塝吆慊䈰啫㶓燊骴囱俱㖣㩕䳴郳䐦䙖閺㢧闤㹛洴㑶焎剻䡹譊廬㩊䏮鷘闺唑氄抬炕䯓囷烴麑鿗㷷錄肁梳趹翛欁倝镼漊侢賡幽䖼蟳饰㟋暝諕妡麾珙䰦䑤赖㟬聶罴頇麲咪㯡䎱囷㛍壖灃貱鉮搇䢐燊莮澮鑩鎒呾㠋缧赒垃䔃潏宵盖藱醷鮳瓒絝抗㡆稰凁籛郾㧐㲜唓縦鳵帊瓙梌覓襐劦靼庖郵躹䏥挫鎙幡ꁭ葈腷夑䏘您沂粡穱煀ꂚ䡞䱶诼氒藙研小嬟棄攱鷿㫈韷鋕检綄孺鮙筷渂蓍旊鷥征销雡䱋䯏劇䜯姛係䒀䌯䍨殃袺府闆梋兎纝斻䪕銓珰䘋訏熭鮐䔕ꁊ存繐遱觀煚鄣䦱勃酘鴑晜㦲昡㱠剜摢辖瑰癨脨䅭偞娭縹藒萸綾渦柆處䊟ꁺ䒦圱䖦渑厂尋钳㔁㾙嬞鮙填韩鹭遢贔䵠溡湵㞋鉐譚嗳㗅铆䒠䳒菸奚敌衲韛捏舃戢稖湸㧈汽腣沪䬘鑐唙䗼爡挡緲駓㕄薈㽩敥愵琖殏簒逛㮝淬喟䆂缐搧䝓䁅䧰呃㸛㴴䆊嬥掇䑕䬙㥹㟖巟嫳鏔㻀猊鼝奨瞹䂥癠悸螅䓟摜妪縺鋽栜婘雾圂搆䁡釖䱾躘ꃦ驤㗜斋㝁棁㔄鴤貜㛧嫏榁䵞馵鏨辪銔齎㯰斿䫃映甉勁鞇諳詟新邀䶴离蟍槈䱑蝠捰攸䙷凓靦搀锠傀鑨覶噞衳曕揹橖䐓挲傺挙啦鉼幣渪撱栱馑馣蕖久㸗讘懌郁㾩墄嚯蕳魽憁筝貗㤊痔䮈瓸尚隍灯揁螳嗕牢犵䣥淐鄅燤䐑湃曄繼淼虸嘔綐觹䐤潸瑖朁愜頔卖㕺噍抲鉳侬䯣湩秚觚龆䖢䟊瘿㑴移㶙䈶硟㫛踉艘朳秇鰴邩鸰蛺黃洊媟該箊簣陕蹥燿紂魚菟䡸嵑㳏㭪徥腴裱涉輝炴㣭夘聕虪䌉諑東畊揻篴贄㛐䍜蒻䠩喡鴹砖掟䒯焼朧軧榾珴曩竔䄪荜滎踪尃唢轳傘枔毷粡鋩偟䟘讅䧎應礵秸苿䨞陳垟躪抬铌噜珒姂儘㝠洟㮟䮻畔䯸絮䴀笹餄轌岶抻效甥䦒贯鵵獨毪嬊緛㹟甗莇踞剣騨庅䟺秾慲踸痿覄㽄誾㚨ꁃ鲭诇轸玕㺎爱渙膋嫁䆵㔙锌鋥畼壸䎛ꄒ讃貽䈉㠂㲣备筁咗沆殒绺鴘効勞暸鉒眨萳饸洶䮇羻同鈒翉䭒巙垃睠䄥瞤ꂠ蕵谑㝚臃柨泒為哫䥏烾蓑䮐煛褢㐔噌褭浃苚鱐袔㰭璺鲥蛑㖒巷咐舂頩㰡礫坶偧瘇歍㜠劑菧哆雳䂃栻䂕哻䠹龀倅哧裿㶛揉癐牴詚䜗遝檃磯顉砉壇揓丧䵶錿㿭嬿榁礐頙瘦硒栂柯叏鸛袝屠剃窆灾餍囚洸䁜煡孭鯭㵶䟼䵌釆抯筎噶詯䒆維㴠秗脾馱檏醂䐦䊔波骇ꂨ愞㽔驯馛㐊鱰軈䡬綬㭟呦疑簆念徖䎆䏊黄㫚鮊㯲㽙榓䈯崡幅戫辠榷凴堛䉓㹹秩簮醂㤢伳䴾蜌駼㟯妟咮糽宍鬔授魙競䨸蟜亖擁粲或䖁弸㳻㛥雛彙雪飊㳖㗨綃豍臍嫬㩹這鮦宆鲕蓶烝䛨娉噂荱坰䮖縦嫶葢为憳逌載粍詎寢譝奟冊㣷绵䋘瘆葖䍳潁铦篸夘㓙宕慁諱䗵䷌澵康谅饒敼镟ꁉ崁瘽蠂灦轣犹釧䂸椒㽦汗闟麜裒痈淑㖵磨鉡留䍁邨燾蓫岧辡䩎㝄焣栥痲䨼騴茌嗐婹赝堆㯩閬釵鶣硨慨㰠鏈抋恷鎍㑽覘䫷㜕嬑借㺛㝞穀浄螔醆幼佩烥杤㷸罐癵鑸饨廯雌獒索揍善愖芜䆕丁㟴竛侼勼音阚为疔㙷㷖知䝇農毢䏋鴮怺骖琶靻攄䷋辕㑿譖㼤醷狩䶸趌搩籛璂柁鿶岢䮿氣篽譵踫俕娃嵥袈肴誏騦㪴愷嵒氝㜊忶摔賥㜤䦚贤錵仰䑑䡊㣜㵄饒剔渕鄉拓㾓嬑市㐓嬌芻姬蛛㰗澧㗪偷蠢次萘町驹袊侚䯠㵫岻苀㛯鮾摲屛錉篵簅䙜簍蒰匂帍梍䄀䔖扁㺘檡碴㐾璦捦誥㔉素翪蚟媢沫貖銊瑵壌䠱㔏歫鬝崊鞟墚㩠靂墧㙸嵞渦蛅闫穈娊㣋嬟轭超潈ꂜ莺㡱䮍瞿䜾孧啳䜽芶科髄讹腭矴掓锎繪葭䢄矶ꂩ武灟岄拭羢楛抦㴚鯰㱑糩娇癀牶簼訷擃窽漃鍧謥㛸䗒㓨䰕䋸廥溚㽾蕫賅䌰䖿株怡ꄍ莫嗈㙸藱剺孓刕薔䝫橭䄏厹棈戮㾱哙篔堉呮趄湛绶鈈諥擶萛丑踫馀肾蚀㯓岀䅩䔎薷吟垺莶綼蚦揙弡終鼥靧滦牋㿡征靓岵䘛翼䠀辰䶎鶞遚嵏燌蟏囂姄䥼㞆鉕㥛燔陾䰇憊鮔扲遰嬸餢剜銝眤䇫兢邏兾倛绪痊鹭捚䏑緣寖鄦阜筿夞搒䊥㑨鞑缒茲樺鼛阴賗铅脭䕡骯釭藾淟史䔺郥燮菁閼艻睌䆩娃鼒馛淃峋剦詸鞯崘剣郤苜䄆麿麍眢唕瑶鮟搸醙梫䋽尠䜞ꃨ䍏弗鱈㯝用毂浚㮈筽靼䓅秥雺認扱將郵椖鄫灶盞䱑贶㞴轍字片鋻戁逪隲拔䟬湢蝔伺怮缎㺎颚䷳㚕澪ꁵ枽繒坭㖯䱚哊鎅咍槪㰊屛梯ꁈ棊翂鳬纍䇥㻆夢鯸䬳揖餀讪訷仠祡噰谱䏊䋠㳻儖䘶䠉件䢂喆峷鬻夳䶐㻛贚莘撬筑懠寅戄㯮䎥碪䯵慟譮轣褉㰛佪㱏螝䘠擞锞䛰撥窗跙耸橷伩䁫㵿㽓憊晍鲾蝵耭饼詣䫯䵇橘夕篓厚蔇巉恅䔬镜䧭倉玑煀巻釸䫧鎸鳞軥饦䳛䈺景䶝洶冀帑黥㛐槣赸䘋烘嶤䐵伉侢姷煪頸鏙硸垶套鏓读陣筴悇诟㫗夌圪璺汍䑓㱜奸詣焴祵襓樖捺䇎䀁䮷䕚锣煰潔沰曣狏虄寈塑獮婬鰶渒痢厂㱃愢饶鼝䀏构䜚䋗駰撀䀳疥鱨楜消鲹䇼藭燲駋堪岚竔頔蒃栣㪘圠㔅苁㙰懇愐飃㒒鶅祒㜵救蝾毪䰓廘䅾饲㢮䮅傈䍣懅黔砫谣鿭䋆䫹啖皁ꃝ嵶䁴䮐䜳穩鳥垱㠁陛嬛膨齭敻繪规傋辯䱪烯戟医䌭埡䢫錁耳蛧㛬勒瘢壺㰤媉膚恘颅偱胅㩳䗈䚲觓洯顊泰体葅䦳㗰ꄋ帘㡊撏豞迂縱艖鈶筇試醃鳼虻若輷槮㨖㴾锶纭䮑䛖侥腤缜鼵綊䂎浵坤趮詸鉁㳼柫韪頡碴玃餡罰岐㢶桕菍㺦摲執皏齍闞寋猷相躻卨䀵魺琦綋鑔挗漻标冱撯嘾眎掀朙遞㱏哗枸腳殘悤豇䀄腸迟猑䪖䶲鉭轠篡某錬㫎嗿轿集譒烣驄餹嶸䋧哼ꀺ觸䤸鉁䈊昋牰䏡侗牏遚㛄鲔滋㿮牓瞜怟渭惛㺝嚿体盫涨竗畻烅剷鰿躠旲懀鸖䭱㓆僞䥓㶁㲱绍諰垮㒥还憓墒㽾粯賯顓䕰溷嬗莅峷奱鶫䣓䗋䆻趣驚一闌䶌徒伫镖贺跳烔囈䍲㻸襎半襋蔸偷餾鞅㜿潌聋㰛眯㥈砓䔷鰉圡䠠䂅蕗飉吇鄇脀奴䶭磖硢䟍磷耫㿏螼痗㺯篷䵿㰟経嫊ꀱ哺㑥㥱飗傍䎙悗㜔匤ꂒ矒匫䑦醻鈻呂簴蔫酏榾鯗㐴絩甹刷鲲畖贺栺伙渜強祋庙千鵹鿟挧巙苫嚡莐鸦㵴嫪䎊声恎㲻䰘騖鈵點㳐鶒畞璡欨壞獨䮝綒屶镆闙綡門葔嚐龳揼蚥䐎㸮䌍坜瞒㮲郻躐蔝弦䋼您䔏瑙屪㽠㤇蚢挝莟堮洛橊庄䕑緌舴羚笣堳罢尿讒濞譂ꂖ碢芿揕裗珛擜駅䫥啇庲牉䊑裎謝撯䞑旞休较郍䛕㘁㠟仼苽䍆抣㤬耷㑞㚞茴嚭堑戙徨邷慏澊媳鑥猳郷埥夏痯鴒鬮厢䆧ꁿ霤駠摱耽㫏鶹䭨桷㯸傫棆摹墦籏㦊縶諚馮扑罆㰩佪媨㿜驈劰艿脵辯捘迴颬李誄㿞㐿䯑阏诸赧痮䆒假淓㖔踘㵕灇䙽沦崂脸倴馳偮償兀橥䅤嚣㲝餵䘸姅㭢鍟肧隨徒㑿攷䗊堶恄穣燏䫱鄃毕毁䮎䍚鳭䍪䙙扪汿裱氋䲭抠辴㨅㓿㮇他矌碟䈓用捛磑㘌㟪褶喦亷㸇峣箖廈耓涾㗴聸跘鹰痥潗偋㯟麚瀄鉗竂濞鉑䓣㗃㤔䜑命俠䛖蒐聾䙻䌯翿兌羞琯毰鄣鶐刮绞鎗籈㺭㱼駱蘪壣䃡㟆乫㡶㨍碩滖腅胿覕漵䙕㦺煅鸔卢茎䅶㺤洤謩葓轱玢匼觃抎䔴㹥㿫濽觷怑鮻葻屵聂楥鴧䨦鴤屯睖纣絫䁌䄚趄肋㐠㵉襧㓅魉濎跅鸒㙅斉盠鮩㷭淲䡑㧢爳矖㳉澾湖垑焸㟕炗虵頰荸屭擙豕螬㩳迴㵜魠㡩㢓㹽蟈䨷䃅輙覍俬饇䈮蕰涉粢惥䬊覡䒢穲靼㰖嗏筚尽䈮鄃窺垐殟㽓鲧皈切倹碭䃃抱雕泰䨘䗟懝呰籸癄䟔覵堹醘顠偮㧻䪏忘釻愎龯拯贎䃙䙝窞濪遧牚鲺縱㚊菘㿋㵎顠㽔姥诈婼闲璵䏇旡泀㣐虴㴁懥宿闆㥒蘄愙咏鲘䜆绻䙈稲箦㴡焄坞䦵纷鷦䦈挴枬㫝㿺捨䰒鍍酷鿎靨霽訕珱忔駏踿䘹醂鄕鰼棤盶杭䟭憣獟蚅殘祟鋽渽誠粮癕綘䥨嬁嚺芹洢玀涫铡龛謟扐蜹㦐䭸櫡坳砠騅騰痆鸘兩㰿行值覍毒䔻裁䑟贛䂙房墏熴犷肞穿岬趹陴湮綝悶衟喐弪卨焖傲榸芪檝傁攄鑊彾臔蹴侾鶘篙楘繲毯扟躖嚨魝继苿䙪绸瑇牛鑞䴆荢㩩穑愭舫醱燌摟羕癯秫䁫龠褵惉婥趕䭢髚遮葊砽諅餂钞䝀㰕棥垊㮻婴ꁴ视漡蝖幬鑞箱兪暉岞觏媳覦㷷颐纑鍚㥲㫿饣瀼蘙䮩魙蚰嚱唽䂧葍㐆蘬穢涪戄远ꀛ糟䇲蓳䬮鏄㛆弩稦蘇䮺竇癬闤氘菝䔖啮㩔駼舀焛䭂㞷㕪瘈㥎哭茝䗀䒊烩珃䘽浘画蚹闟砣郄蓟毈謿坴䒓㵧㬀揔竽䃘滍銝妍锂㟮婭絃噽嫘鐩魀泗䙺彯箥味軽㕵豶鱣乾杕髪仂僘碥揑靊穴釺妁悦匔喋偖簥鿷導諆犎擸握翥ꁵ䖴赪荡棹蠫䎃㝾滎鷕殄蝘牔㶶央喺霑埌䷎纘舦㢛呌梨㦆昮蹆㒯儯侜膵昫湣聺栵䚼㜅聢薜櫿蒗礖杍䂻㡻㻆觐䘲䯗狁儜㤸皓㢀袞盵㯄耬鵋滉聋穜啻炁亅䎭䴅綉镪眙闕㷈燼邺葚熌輵㟀婀㼒颕慖啐埳桥綑㖘泐烑濂楃骐穄贿搔䲢犅燾儠粈砲鏴䐺㗻䯦姦珬㧉缲鉁䴟䌉蠗鼙护伥屰㓤䏣䷭䷵蹳螼㫄兄䲮㐂氒眧襡朌䏆䒟㝔亘䈇綢哏㱯摌鷕蕽竡瑡䅃肭踋闖高寴栿阂㷳姬䝸顖伯㴒㱝瞌遻䯋ꃒ儯㧻态趝帺薍鵅玽痢獻吉旦粍㙑泋唩鬈紙㒼乾鬵㟣怜䠟蓳䩆呠藰㕽㩽ꀱ㷛磫疧鵺槶䐼幅䃡旫渀債桵粨嶑寑灇融鲻䏰鶵宸峗瀦姃踓旷㨴佛壇灓昶䟚暹劯袊㚢枟㘖眓疱㧦䭱鮕唢梚辽菔嫤㜀㞎䧸盭銚钽呃峫䁰筶蔌仂蔏趆旒咆鄟勚燸䄪䇗卨暫雔嘐佅壟拦乜哭呈紴䇯亾絨聇硜及㭕复孀㴈㓞㚮鱲囂䡕齿焣蜞垕䙺熭罾僒浜䮏懲瘪琢瓀凰螛䚞䰛擈埂䅟䍙䲷泚臕筆媙䒎腡黀泽颏廾䰩榌㲴䠘龕噆㷇覴䁛銛饻円璐伩哢庂濏寄圉龛勘嵟怬篡耀禸㰹ꂯ䴒塲烓钢䇽妞桮籓鷒爖䈓㩸㐷垹䪆杅䅞㸨㨩鋟詒嗆㠚圍攸敖譏匢藔㙯堵爽窞蹀沐䫟䋂搓鬆攥鹆鷄暧䞊才佑確匙琲甘墋䊠㦫瀼祘簨芃䭰鰵酞䘱庚鿺顁踶錣茖㢪淶游鑅䆋睋溍郳獲骥䍶慚丄逰㨳实鮜陦稨竫㯅匟勜蓽攬澭诏䫺嫽㖱轋謴㻏匃懥玈媅萜酯歏徣㳀釜胤鐟圵蟟殠溑訮竨纮䗇鄪栉塀批覣䄨捵唙禂骼傷囟娈䛠䚘剋叠㴽耫譕ꁽ鳧傄䳟䍾虤㸜枸鵁㹕䗦芬鱞酎崃辩㗕禸蟶哐碚徇鄪稶㛍㐼刕瀴䈂簬洁彼䂰蝣䷆㟮棁䠏耀凮躭䞽鹔栌鿡獮㢍㶝鯔㑳䜥艅鰧秜硟恇趣騮蕯刲馫铧鬔秹趭肻非髻煳昝窀蓠㫁仺錑咆ꂸ绚䙌媞悸篸邳䛱㻤穛爦㩚孬䠆䀁唛䐜悛抮蛴甩莪椪訊䩻兵籠噪煠雒繾桕韀䭃住雁挩潰㰓崻響至驺䙮鷋泾䘙嗤唝㫜泆盃粑唺寉煲龠箲悂纊嗤䩒㴔憜饹犫畫魩藑鼆深䵁嬽偵亥䁚厪㪃账翦㯥澻禍櫞哻癦仄橼㰌舦橩藍䨎咿䍊㳼蕘錖䈙叙ꀞ㧲稆秂萈絙硴欿勶檽杦蚤讷乒缆漽勳姠偰耍镇諙汐竩俶䠴㚺摣䐂检鵈粯䄾暼䬫䀻膗艡䮠鳫諂驴靄䄌噏㯡頻謼苡优篹豓曦醗䩻暝䷒葃煋修钻崰坿匢饟豕鳚斞㙍冊䰝㿷尞䩚㑼耹挅踒匂径砅鮇鐓密䈹㝤銨醶斀抶趐蹄謯揜鵊㔇衧嬽䢧洎㝎牕嶧莽䅀䥆䨝䓟㥳橯䝜挤䒩縏䢩䊤㔑雘檋㫿㮯矂勴鐩㪃䥕涋㚾㚔閊颜偹沩丝栢䍺䯈鈀褥䚅垽樷暗峌䪴架䳗汃埝钿惏㩪诏䛩䌮豓籒拺曵鈴貑楋晻㕮鴅䇍鬹劅瓃颞橤騭癇欇伨枤羍殿笍狼䘴瞂嶬䝰踙栬圣癠䏱奻甄捖㝇尌䬪盰迎瓊㸼為守㙽輈餉昈梄篲銛鲼澵菌嶹覟馼䷁蚪纰拼㹂颃鲘淣巘伢鈙䥷籗硬䀧臭荑罂栺镴艠僀濇㔎䪖ꂾ橕牭廖尩欕鴰蚗䂙蓱詁奰旳裙赤䙜铊铑埻药苕䏒鯏䤕諲䴂陫軮篻朌篇雄服綧䕢薮㐐嫋筊汨蓏鋮錒泲虶鬗鐡㔪沩㳜㾪飸㸸㰔㚕嗐惂饗禄荡哞齨鄐倆俑椮偰谹巫䪽惡汿垥㵡溝蚙胢辏䆬䛏痌磾㛙㾥㬀张啛䬝痁泣浊熯优鴣贊䤧咇跾媅踨㳙敄灃檖横戭蓧殷達某煝藥烾骉墛軀篱瞟瞷侧䃶䏷恸矀䊔骥鋹付覠㽩绡峢壝㗎䅄珔澡檯摆氄㥹確諏䇻喐背棈芣驮悅燜㲯内释艽苉泃敼䈋侹㣟㫶劭襽䡜䢵㯌违舟谂㱃碨沪諲懓瑼ꀓ筌咉䞚誴屋㑍嚊撠浀廔蹣䠵䰯芃曱悧蕰䪌章節䓦舉曈潍达䉆猟榪轷瀏絘㞨頡䐕桩髊埠鵻䤆䪝擬名㟮䧑㚙紙睄苤漳㴡粉篛齸炉㬀鞊㟷䈣薢左淴敒熍醱鼤鱧㷚廷攃㾊究雇佬们稩䣞鄙釯泵閾罒茦洒瀊䬍孢證㜋㯏弭渴羙嵖锌㴭鳹瀯綼鈐裷釺梾欤ꃶ檼同肇孌赞㠖䐢轰㩓荴腝窸鎮爆㦕鳍䮅䑾䀐㷢乇裰腈鳎藰䴢㹃馩㢘靔籧雎ꃆ啰罩䘇㮀嚛㸙銥妈ꃙ簬栦胃澧䥈艠䷥瑇嗷腪钱䏼癴䳅猼荑鞹䀨讈蔄忽䩊謟藴䪺樣懥率徏窣愱㦺䛽輠㯍㵙捾䛕䠕㓻洊磁郢輔亱秔诘㒽櫤閔䋒䱢椩䳆鼩辕熼滌名鉒䉖攛昜惥䏈栁偯竭教䵘雂梏㸼搱铛篑瞙㿰创瑘鍔挛䅞韾畋薋鋁啋熽鳨游㷲䁬㿞麾欘勧䏊笯阃矄䩺虚梧祕㡆㗩烳悇㢣蟤啓輹䜔昡躃娜夻嫀㺳鵄㛢崐痶㭐潻蘶柺㫊䷀鷠䊮岂濮幔殆㪠呵羔彪㗓幹鱇哼冹勹㧷㱼凲樝糯謓澢旾巐蹱鳒竼鮑䵲臨墛䮍牝纍躩㘍镛諐䮋闃詯䔗䡩鞈㺲禡巩炪㪂烆咨軠擌挾曌摊䝡鲂䙝䤶秨㕯㸍齸珒鐱㡌跛绳䄈鼨鴭銍蒅㣈甝䒨鏷霺㹐豯伲硡彡倖䓰墀䯓磁䞰鲦姚䲒䲾胠㣍㵚宨黌埔冢瑓顷豵呒卅襜奁㩜㪗窍脥䖰芧藭喳䳹棓㠸壸麭攐䠌術缪诵楃䷙㹇罏伔犯靗㴴匁瑶佲悐靇薸醠狊噵䗗儊ꀁ㬔晉瓸厷岄篕猚皗賨䋾抃㶘䣬妝㗆着逆枺魑冋脊蒐岩嬎帲忂䷰峞疤蹡㣇恥廸与坳枻㣃ꃙ䌰倛䲦旉䳻莩丼䁃騛鵚儅䁭経徍䨺仼騨䚁渱䶖栕䏆㪉蚾夬湭圱䣦戗熢襖暯桧叔氖偎鞆騌㑂脦檑撳筇豒笥妽㓹魬鍥湂闾刑䪰蚤㡯罩岫皒璱膘糷椑蹔㓖醧歑怽㨮踹蜻姦棰ꀵ䭻霎拞㥓䲩鲻杨㹅蒊詃㣍䘦蹂垳尨趃儫峫刦揹䤈㶾䩓繷窑并捗夡腦匶䛅姈錅谣跹䑏蹎耊鐶㿩啦薙葖蔔袶䣉䁷䱓鹬䈎一傘笉惣䲈眷㞂頒腗欵㶦䱗櫷䍮章䏁㨣渦硹䑳挚㒵歺䃖䨻偭㐩才礢魯畗崧䕇䎆㫝㮈龉㥥頱鑣沎㓧啳澵蔢麂㓄䧼鏝㵓駥舲䅐罌坺妊敾鼒逰谥磞宊鐮岀㴧偰刮鏧銕弘抟醌複亍㢌鎷瀢䡯㸵譺䩳煕熝逈攲杻覃兕䗂横鸍㣵覄弈颵鲡仍㿍慰赬蕠撗汞阔牅巓煸輎谼塡訬襈磓俾礷䐠蜡皬臉忋漍殈䆫袹㳃蠞抡䋙毭质苀仇绪纐䐵嚞㔮曆麀痲䑗揹玂顺薾錾㒎蠅䢈淋㡸ꄃ贒䎔䒎䃂蔪㒃喷䓛滦綦塘䈂冝準诬瑤譎乄䊾獷証絣躎䬷䮹旗聛㸼逩䗹㜜懕撏㵪苛鷕赔賜禡琿峃䍳禬第䓡幈览梆薈禐偨邨喵䓷韇搇㼖铨咿婫困军挭滪逶吇敾㭐籒脇䙻棫毪誀䨪曁峧嶋魬䶮㢹藕窛茮瀻㚔骚荑墼虩袴篣䟺抭縊㒻㘇驩㨙鐄敮硯鋂䗙軘覗興蠩詭疌褓䘋㵏巢忤㒩炦醆踰䟃介鎖鬁俫蚫鯧婌蹤蔤坫緾隱夜欶䶊ꁐ缁䲢宓答犅晁粈灓櫀欕拷幪襰鵨睺旆婒䁁蘯虄僇䟄攗钲欨偂衽頄䶈魵䐡黅陌䞥蓃澔蒸寏秫䄅㭩麅艨㯁煹疼迥沭染忨脼駜䋨鵐㔣痶闻崱㮽綾䏉囕笢鬴䐥虰蹋牦慳紨扸䜸䤞鹽獎坪䐮螣祑㪋襴覬堚鷖瀂乷罖乞逌锤磥帅㿛腶䪺溕賔橘童墭飊獾孇䌣詽淊渒宧䮢䫫奜䬓啑週㓰離鉶聖澗䄣滞琚磼暽孢㝦嚀當溧侇輶湳䪹寴㮮㿙礦渄㳤䩟蕰漆敂㛒㬞䧲賯堷䷷㙐䙓谻愨胎锝龠銕兞阀嵩㛔䎂㽚煤鞕齆䲆梊㼀劺颌㾱候鞽峽萇鳑㗬撄鱻鉳汷驟鳎脞蜦硤蜧嫒屦嵔茸廒餧柭爬䣣骹㬦㛺㶡黟絕葛㜡鱩䷺螋䣑吟珽洨隹灚䔺鿇墠㝦斒蒘洊'.replace('ꄕ','丶').replace('ꄖ','丿')]for k in range(13)).to_bytes(33669,'little')[:33644],-15)
def data_files(content,places):
	import io,os;from builtins import getattr,isinstance,str,type;places={os.path.abspath(name):place for(name,place)in places.items()}
	def place_of(path):return isinstance(path,(str,os.PathLike))and places.get(os.path.abspath(path))
	class File(io.BytesIO):mode='rb'
	def opened(path,mode='r',buffering=-1,encoding=None,errors=None,newline=None,*_,**__):
		start,end=place_of(path);file=File(content[start:end]);file.name=os.fspath(path)
		if'b'not in mode:file=io.TextIOWrapper(file,encoding,errors,newline);file.mode=mode
		return file
	def helper(name,answer):
		def call(real,path,/,*rest,**options):
			if place_of(path):return answer(real,path,*rest,**options)
			return real(path,*rest,**options)if real else getattr(path,name)(*rest,**options)
		return call
	def on_stream(real,path,/,*rest,**options):return real(opened(path,'rb'),*rest,**options)
	return type('Data',(),{'stream':helper('stream',on_stream)})
onesrc_data=data_files(onesrc_data,{'/onesrc/0/_/_/_/_/_/_/weights.npz':(0,39913)})
__import__('builtins').onesrc_data=onesrc_data
def define_module(name,is_package=False,bodies={},run=exec):
	import sys;from importlib.machinery import ModuleSpec
	class Importer:
		def find_spec(self,name,*rest):
			if name in bodies:return ModuleSpec(name,self,is_package=bodies[name][1])
		def create_module(self,spec):pass
		def exec_module(self,module):body=bodies[module.__name__][0];module.__doc__=body.__doc__;run(body.__code__,module.__dict__)
	if not bodies:sys.meta_path.insert(0,Importer())
	return lambda body:bodies.update({name:(body,is_package)})
@define_module('gridbits',True)
def module_body():pass
@define_module('gridbits.clock')
def module_body():
	global os,time,LONGEST_CREDIBLE_WAIT,START_TIME_FIELD,process_age,Budget,Deadline;import os,time;LONGEST_CREDIBLE_WAIT=1.;START_TIME_FIELD=19
	def process_age():
		cpu=time.process_time()
		try:
			with open('/proc/self/stat','rb')as stat:ticks=int(stat.read().rpartition(b')')[2].split()[START_TIME_FIELD])
			age=time.clock_gettime(time.CLOCK_BOOTTIME)-ticks/os.sysconf('SC_CLK_TCK')
		except(OSError,AttributeError,ValueError,IndexError):return cpu
		return age if cpu<=age<=cpu+LONGEST_CREDIBLE_WAIT else cpu
	class Budget:
		def used(self):raise NotImplementedError
		def spend(self,work=1):raise NotImplementedError
		def left(self):return self.limit-self.used()
		def expired(self):return self.used()>=self.limit
	class Deadline(Budget):
		def __init__(self,seconds,clock=time.perf_counter):self.limit=seconds;self._clock=clock;self._start=clock()
		@classmethod
		def from_process_start(cls,seconds):deadline=cls(seconds);deadline._start-=process_age();return deadline
		def used(self):return self._clock()-self._start
		def spend(self,work=1):return self._clock()-self._start>=self.limit
@define_module('solutions',True)
def module_body():pass
@define_module('solutions.tron',True)
def module_body():pass
@define_module('solutions.tron.board')
def module_body():
	global NamedTuple,Bits,WIDTH,HEIGHT,STRIDE,BOARD,EVEN,MOVES,cell,around,possible_moves,legal_moves,Position;from typing import NamedTuple;Bits=int;WIDTH=30;HEIGHT=20;STRIDE=WIDTH+1;BOARD=sum((1<<WIDTH)-1<<STRIDE*y for y in range(HEIGHT));EVEN=BOARD&int('01'*(STRIDE*HEIGHT//2),2);MOVES='UP','DOWN','LEFT','RIGHT'
	def cell(x,y):return 1<<STRIDE*y+x
	def around(cells):return cells>>STRIDE|cells<<STRIDE|cells>>1|cells<<1
	def possible_moves(head):return head>>STRIDE,head<<STRIDE,head>>1,head<<1
	def legal_moves(head,free):return[move for move in possible_moves(head)if move&free]
	class Position(NamedTuple):
		free:Bits;heads:tuple[Bits,...];trails:tuple[Bits,...];mover:int
		def living(self):seats=len(self.heads);order=[(self.mover+ahead)%seats for ahead in range(seats)];return[seat for seat in order if self.heads[seat]]
		def legal_moves(self):return legal_moves(self.heads[self.mover],self.free)
		def play(self,move):heads,trails=list(self.heads),list(self.trails);trail=trails[self.mover];heads[self.mover]=move;trails[self.mover]=move and trail|move;free=self.free^move if move else self.free|trail;return Position(free,tuple(heads),tuple(trails),self.living()[1])
@define_module('solutions.tron.styles')
def module_body():
	global NamedTuple,rival_distances,territories,FULL_TURN,QUIET_TURN,CLOSE,CRAMPED,DUEL_WIDTH,DUEL_SPACE,DUEL_MEMORY,MELEE_WIDTH,MELEE_SPACE,MELEE_MEMORY,SEALED_SPACE,QUIET_WIDTH,QUIET_MEMORY,QUIET_SPACE,Style,choose_style;from typing import NamedTuple;__import__('solutions.tron.board');from solutions.tron.space import rival_distances,territories;FULL_TURN=.075;QUIET_TURN=.02;CLOSE=13;CRAMPED=28;DUEL_WIDTH=300;DUEL_SPACE=.006;DUEL_MEMORY=.3;MELEE_WIDTH=120;MELEE_SPACE=.02;MELEE_MEMORY=.5;SEALED_SPACE=.05;QUIET_WIDTH=32;QUIET_MEMORY=.3;QUIET_SPACE=.15
	class Style(NamedTuple):seconds:float;width:int;space:float;memory:float;bystanders:list[int]
	def choose_style(position):
		_,*rivals=seats=position.living()
		if len(rivals)==1:return Style(FULL_TURN,DUEL_WIDTH,DUEL_SPACE,DUEL_MEMORY,[])
		_,*lands=territories([position.heads[seat]for seat in seats],position.free);distances=rival_distances(position);near=[seat for(rank,seat)in enumerate(distances)if not rank or distances[seat]<=CLOSE];bystanders=[seat for(seat,land)in zip(rivals,lands,strict=True)if seat not in near and land.bit_count()>CRAMPED]
		if bystanders==rivals:return Style(QUIET_TURN,QUIET_WIDTH,QUIET_SPACE,QUIET_MEMORY,bystanders)
		space=MELEE_SPACE if near else SEALED_SPACE;return Style(FULL_TURN,MELEE_WIDTH,space,MELEE_MEMORY,bystanders)
@define_module('solutions.tron.space')
def module_body():
	global bitboard,EVEN,STRIDE,around,EDGE_WEIGHT,reach,sealed,rival_distances,territories,duel_territories,worth,checkerboard_bound,_colours,usable;from gridbits import bitboard;from solutions.tron.board import EVEN,STRIDE,around;EDGE_WEIGHT=7
	def reach(head,free):return bitboard.reach(head,free,STRIDE)
	def sealed(head,rivals,free):return not around(rivals)&reach(head,free)
	def rival_distances(position):heads,rivals=position.heads,position.living()[1:];targets=[heads[seat]for seat in rivals];found=bitboard.distances(heads[position.mover],targets,position.free,STRIDE);return{rivals[index]:steps for(index,steps)in found.items()}
	def territories(heads,free):return bitboard.territories(heads,free,STRIDE)
	def duel_territories(first,second,free):return bitboard.duel_territories(first,second,free,STRIDE,EVEN)
	def worth(territory):edges=(territory&territory>>1).bit_count()+(territory&territory>>STRIDE).bit_count();return territory.bit_count()+EDGE_WEIGHT*edges
	def checkerboard_bound(head,region):same,other=_colours(head,region);return min(2*other,2*same+1)
	def _colours(head,region):same=(region&(EVEN if head&EVEN else~EVEN)).bit_count();return same,region.bit_count()-same
	def usable(head,free):
		depths={};beyond={}
		def explore(here,depth):
			depths[here]=lowest=depth;pending=here
			for step in(here>>STRIDE,here<<STRIDE,here>>1,here<<1):
				if step in depths:lowest=min(lowest,depths[step])
				elif step&free:
					touched,cells=explore(step,depth+1)
					if touched<depth:lowest=min(lowest,touched);pending|=cells
					else:beyond[here]=max(beyond.get(here,(0,0)),best_chain(here,cells))
			return lowest,pending
		def best_chain(entrance,room):
			same,other=_colours(entrance,room);best=checkerboard_bound(entrance,room),room
			for door in[door for door in beyond if door&room]:
				moves,rooms=beyond.pop(door)
				if bool(door&EVEN)==bool(entrance&EVEN):moves+=2*min(same,other)
				else:moves+=2*min(same,other-1)+1
				best=max(best,(moves,room|rooms))
			return best
		explore(head,0);return beyond.get(head,(0,0))
@define_module('solutions.tron.arrays',True)
def module_body():pass
@define_module('solutions.tron.arrays.engine')
def module_body():
	global Path,np,reuse_memory,read_weights,Beam,TABLES,Networks,named,WEIGHTS,NETWORKS,search;from pathlib import Path;import numpy as np;from gridbits.allocator import reuse_memory;__import__('gridbits.clock');from gridbits.weights import read_weights;from solutions.tron.arrays.beam import Beam;from solutions.tron.arrays.inputs import TABLES;from solutions.tron.arrays.network import Networks,named;__import__('solutions.tron.board');__import__('solutions.tron.styles');reuse_memory();WEIGHTS=read_weights(onesrc_data.stream(np.load,Path('/onesrc/0/_/_/_/_/_/_/engine.py').with_name('weights.npz')),TABLES);NETWORKS=Networks(named(WEIGHTS.matrices,'duel'),named(WEIGHTS.matrices,'melee'))
	def search(position,style,budget):beam=Beam(NETWORKS,position,style);move=beam.best_move(budget);return move
@define_module('gridbits.bitboard')
def module_body():
	global around,reach,distances,territories,duel_territories
	def around(cells,stride):pair=cells<<1|cells<<stride;return pair|pair>>stride+1
	def reach(seeds,free,stride):
		front,back=seeds,stride+1;rest=free=free&~seeds
		while front:pair=front<<1|front<<stride;front=(pair|pair>>back)&rest;rest^=front
		return free^rest
	def distances(seeds,targets,free,stride):
		found={};wanted=0
		for target in targets:wanted|=target
		touched=front=seeds;rest,steps,back=free&~seeds,0,stride+1
		while touched:
			if touched&wanted:
				wanted=0
				for(index,target)in enumerate(targets):
					if touched&target:found.setdefault(index,steps)
					elif index not in found:wanted|=target
				if not wanted:break
			pair=front<<1|front<<stride;touched=pair|pair>>back;front=touched&rest;rest^=front;steps+=1
		return found
	def territories(heads,free,stride):
		owned=[0]*len(heads);fronts,back=list(heads),stride+1
		while any(fronts):
			for(player,front)in enumerate(fronts):
				if front:pair=front<<1|front<<stride;fronts[player]=front=(pair|pair>>back)&free;free^=front;owned[player]|=front
		return owned
	def duel_territories(first,second,free,stride,even):
		early=0
		if bool(first&even)==bool(second&even):first=early=around(first,stride)&free;free^=early
		colour=~even if second&even else even;front,rest,odd,back=first|second,free,0,stride+1
		while front:pair=front<<1|front<<stride;front=(pair|pair>>back)&rest;rest^=front;odd|=front;pair=front<<1|front<<stride;front=(pair|pair>>back)&rest;rest^=front
		reached=free^rest;mine=reached&(odd^colour);return mine|early,reached^mine
@define_module('gridbits.allocator')
def module_body():
	global np,reuse_memory;import numpy as np
	def reuse_memory():np.empty(30<<20,np.uint8)
@define_module('gridbits.weights')
def module_body():
	global json,math,zip_longest,NamedTuple,np,NDArray,VERSION,Feature,Weights,read_weights,_check_features;import json,math;from itertools import zip_longest;from typing import NamedTuple;import numpy as np;from numpy.typing import NDArray;VERSION=1
	class Feature(NamedTuple):name:'str';scale:'float';meaning:'str'
	class Weights(NamedTuple):matrices:'dict[str, NDArray[np.float32]]';command:'str'
	def read_weights(archive,features):
		with archive:
			if set(archive.files)!={'index','values'}:raise ValueError(f'not a file of weights: its arrays are {archive.files}')
			index,values=json.loads(archive['index'].tobytes()),archive['values']
		if index['version']!=VERSION:raise ValueError(f'the weights are in format {index["version"]}, not {VERSION}')
		_check_features(index['features'],features);matrices,start={},0
		for(name,shape,unit)in index['matrices']:stored=np.frombuffer(values,'<f4'if unit is None else'i1',math.prod(shape),start);start+=stored.nbytes;matrix=stored.astype(np.float32).reshape(shape);matrices[name]=matrix if unit is None else matrix*abs(matrix)*np.float32(unit)
		return Weights(matrices,index['command'])
	def _check_features(trained,features):
		for table in{**trained,**features}:
			coded=[[feature.name,feature.scale]for feature in features.get(table,())]
			for(place,(old,new))in enumerate(zip_longest(trained.get(table,()),coded)):
				if old!=new:raise ValueError(f'the weights were trained on other features: input {place} of {table!r} is {old or"missing"} in the file and {new or"missing"} in the code')
@define_module('solutions.tron.arrays.beam')
def module_body():
	global count,np,DECIDED,WORTHS,duel_odds,forecast,Lines,ALIVE,CLOCK,FATES,LIVING,SEATS,TURN,legal_moves,movers,pack,play,HEIGHT,WIDTH,possible_moves,PLACE_VALUE,SPITE,BYSTANDER_SPACE,DEATH,DELAY,EASY_DUEL,EASY_SHARE,ROUNDS_UNJUDGED,DEEPEST,SLOWDOWN,_playing,Beam;from itertools import count;import numpy as np;__import__('gridbits.clock');from solutions.tron.arrays.evaluation import DECIDED,WORTHS,duel_odds,forecast;from solutions.tron.arrays.lines import Lines;__import__('solutions.tron.arrays.network');from solutions.tron.arrays.positions import ALIVE,CLOCK,FATES,LIVING,SEATS,TURN,legal_moves,movers,pack,play;from solutions.tron.board import HEIGHT,WIDTH,possible_moves;__import__('solutions.tron.styles');PLACE_VALUE=3.5;SPITE=.5;BYSTANDER_SPACE=.08;DEATH=.5;DELAY=.002;EASY_DUEL=4.;EASY_SHARE=.25;ROUNDS_UNJUDGED=3;DEEPEST=120;SLOWDOWN=1.2
	def _playing(batch):playing=(ALIVE&(LIVING>1)[:,None]).take(batch[:,TURN],0);return playing
	class Beam:
		def __init__(self,networks,position,style):self._networks,self._position,self._style=networks,position,style;self._order=position.living();self._lines=Lines(pack([position]));self._guesses=dict.fromkeys(style.bystanders,0);self.leaves=0;self.depth=0;self.value=.0
		def best_move(self,budget):
			lines,order,me=self._lines,self._order,self._position.mover;mark=budget.used()
			for self.depth in count(1):
				seat=order[(self.depth-1)%len(order)]
				if seat in self._guesses:lines.follow(seat,self._guesses[seat]);continue
				lines.branch(seat);guessing=seat==me and bool(self._guesses);early=not self.leaves and self.depth<ROUNDS_UNJUDGED*len(order)
				if early and not guessing and len(lines.ends)<=self._style.width:continue
				budget.spend(len(lines.ends))
				if len(order)==2:self._judge_duel()
				else:self._judge_melee(guessing)
				self.leaves+=len(lines.ends);self._prune();step,mark=budget.used()-mark,budget.used()
				if self._settled(budget)or budget.left()<SLOWDOWN*step:break
			return possible_moves(self._position.heads[me])[int(lines.openings[lines.main])]
		def _settled(self,budget):lines=self._lines;easy=len(self._order)==2 and abs(self.value)>EASY_DUEL;return bool(lines.openings[0]==lines.openings[-1]or not _playing(lines.ends)[:,self._position.mover].any()or easy and budget.used()>EASY_SHARE*budget.limit or self.depth>=DEEPEST)
		def _trial_moves(self):end=self._lines.ends[self._lines.main];turn=int(end[TURN]);seats=[seat for seat in self._guesses if turn&SEATS<<seat];starts=np.tile(end,(len(seats),1));starts[:,TURN]=[turn&~3|seat for seat in seats];cells,legal=legal_moves(starts);trials=starts.take(legal.nonzero()[1],0);who=movers(trials);play(trials,cells[legal]);return trials,who,cells[legal]
		def _judge_duel(self):lines,style=self._lines,self._style;odds,space=duel_odds(self._networks,lines.ends);values=self._remembering(odds+style.space*(2*space-space.sum(1,keepdims=True)));fates=np.where(abs(lines.values)>=DECIDED,lines.values+np.sign(odds),odds);lines.values=np.where(abs(odds)>=DECIDED,fates,values)
		def _judge_melee(self,guessing):
			lines,style=self._lines,self._style;batch,size=lines.ends,len(lines.ends)
			if guessing:trials,who,cells=self._trial_moves();batch=np.concatenate((batch,trials))
			shares,space=forecast(self._networks,batch);worth=PLACE_VALUE*(shares@WORTHS)
			if guessing:appeal=(worth[size:]+BYSTANDER_SPACE*space[size:])[np.arange(len(who)),who];rising=appeal.argsort();self._guesses.update(zip(who[rising].tolist(),cells[rising].tolist(),strict=True))
			worth,space,ends=worth[:size],space[:size],lines.ends;values=self._remembering(worth+style.space*space);alive=ALIVE.take(ends[:,TURN],0);won=style.space*WIDTH*HEIGHT-DELAY*ends[:,CLOCK,None];fates=worth+np.where(alive,won,DELAY*(ends[:,FATES:]//SEATS)-DEATH);lines.values=np.where(_playing(ends),values,fates.astype(np.float32))
		def _remembering(self,values):
			if self.leaves:values+=self._style.memory*(self._lines.values-values)
			return values
		def _prune(self):lines,me=self._lines,self._position.mover;ours=lines.values[:,me];worth=lines.values.T.copy();worth-=SPITE*(ours+worth);worth[me]=ours;lines.prune(worth,self._style.width);self.value=float(lines.values[lines.main,me])
@define_module('solutions.tron.arrays.inputs')
def module_body():global Feature,DUEL_SOLO,MELEE_SOLO,DUEL_PAIRS,MELEE_PAIRS,TABLES;from gridbits.weights import Feature;DUEL_SOLO=Feature('life',1/100,"the player's life"),Feature('root_life',1/8,'its life'),Feature('log_life',1/3,'its life'),Feature('dead_ends',1/3,'its cells that can only end a path'),Feature('log_imbalance',1/2,'passable cells of one colour less those of the other'),Feature('outline',1/25,'half the perimeter of its land'),Feature('log_corridors',1/2,'its cells outside rooms'),Feature('pieces',1/2,'connected pieces less holes, from -1 to 4'),Feature('root_fours',1/8,'its 4 x 4 squares'),Feature('root_core',1/8,'the cells of its core'),Feature('root_exposed',1/8,'its cells in rooms on a front'),Feature('exposed',1/100,'its cells in rooms on a front'),Feature('outside_core',1/30,'its cells in other rooms than the core'),Feature('log_stray',1/2,'its cells in rooms that are neither core nor on a front'),Feature('core_exposed',1,'whether its core is on a front'),Feature('front',1/12,'the cells of its front'),Feature('has_front',1,"whether its land touches a rival's"),Feature('within_2',.32988,'its cells within 2 waves'),Feature('within_5',.076146,'its cells within 5 waves'),Feature('within_12',.018763,'its cells within 12 waves'),Feature('front_remoteness',1/3,'how far its front is'),Feature('core_remoteness',1/3,'how far its core is'),Feature('exposed_remoteness',1/3,'how far a room on a front is'),Feature('across',1/8,'columns from the head to the centre'),Feature('down',1/6,'rows from the head to the centre'),Feature('border_gap',1/2,'from the head to the border, at most 4'),Feature('to_move',1,'whether it moves next'),Feature('late',1,'whether its waves started late'),Feature('free',1/300,'the free cells of the board'),Feature('front_ends',1/3,'the cells of its front beside a wall'),Feature('front_within_5',1/4,'the cells of its front within 5 waves'),Feature('front_within_12',1/8,'the cells of its front within 12 waves'),Feature('on_border',1/30,'its cells on the border'),Feature('exits',1/2,'its legal moves'),Feature('ring',1/4,'the free cells among the eight round the head'),Feature('ring_pieces',1/2,'the groups of exits that those cells join');MELEE_SOLO=*DUEL_SOLO,Feature('weakest',1,'whether it is the weakest'),Feature('estate',1/150,'the cells of its estate'),Feature('root_estate',1/10,'the cells of its estate'),Feature('gain',1/80,'its estate less its life; 0 for the weakest'),Feature('narrow_estate',1/60,'the cells of its estate less its 2 x 2 squares'),Feature('log_least_life',1/3,'the life of the weakest'),Feature('outlives',1/2,'the rivals with less life'),Feature('four_players',1,'whether four are alive');DUEL_PAIRS=Feature('sharp_life_lead',2,"the player's lead in life over the rival, softness 0.3"),Feature('life_lead',2,'its lead in life, softness 3'),Feature('edge_lead',2,'its lead in edges, softness 3'),Feature('bordering',1,'whether their lands touch'),Feature('distance',1/2,'the logarithm of the columns and rows between their heads'),Feature('slant',1,'from -1 for heads in one column to 1 for heads in one row'),Feature('same_colour',1,'whether their heads are on one colour'),Feature('moves_sooner',1,'whether it moves before the rival');MELEE_PAIRS=*DUEL_PAIRS,Feature('touches_trail',1,"whether its land touches the rival's trail"),Feature('log_trail_contact',1/2,'its cells beside that trail'),Feature('core_touches_trail',1,'whether its core touches that trail'),Feature('trail_remoteness',1/3,'how far that trail is'),Feature('log_later_contact',1/2,"its estate's cells beside the rival's estate or trail"),Feature('estate_lead',2,'its lead in estate, softness 1');TABLES={'duel solo':DUEL_SOLO,'duel pairs':DUEL_PAIRS,'melee solo':MELEE_SOLO,'melee pairs':MELEE_PAIRS}
@define_module('solutions.tron.arrays.network')
def module_body():
	global cache,permutations,NamedTuple,np,dense,relu,Measurer,measure,rivals,Floats,OUT_ROWS,PLAYERS_PER_PASS,LEAST_LOG_CHANCE,Network,Networks,Activations,named,forward,logits,_orders,chances;from functools import cache;from itertools import permutations;from typing import NamedTuple;import numpy as np;from gridbits.network import dense,relu;from solutions.tron.arrays.features import Measurer;from solutions.tron.arrays.measures import measure,rivals;from solutions.tron.arrays.positions import Floats;OUT_ROWS={2:slice(0,1),3:slice(0,2),4:slice(2,5)};PLAYERS_PER_PASS=480;LEAST_LOG_CHANCE=np.float32(-40)
	class Network(NamedTuple):embed:Floats;embed_bias:Floats;mine:Floats;theirs:Floats;link:Floats;link_bias:Floats;keep:Floats;hear:Floats;hear_bias:Floats;out:Floats
	class Networks(NamedTuple):duel:Network;melee:Network;measurer:Measurer=measure
	class Activations(NamedTuple):selves:Floats;links:Floats;messages:Floats;summaries:Floats;logits:Floats
	def named(matrices,name):return Network(*(matrices[f'{name}.{field}']for field in Network._fields))
	def forward(network,solo,pairs):_,players,positions=solo.shape;units=len(network.link);selves=dense(network.embed,solo.reshape(len(solo),-1),network.embed_bias);links=network.link@pairs.reshape(len(pairs),-1);theirs=(network.theirs@selves).reshape(units,players,positions);links+=theirs.take(rivals(players),1).reshape(units,-1);mine=network.mine@selves+network.link_bias;links=relu(links.reshape(units,players-1,-1),mine[:,None]);messages=links.sum(1);summaries=relu(network.keep@selves+network.hear@messages,network.hear_bias);logits=(network.out[OUT_ROWS[players]]@summaries).reshape(-1,players,positions);return Activations(selves,links,messages,summaries,logits)
	def logits(networks,features):network=networks.duel if len(features.seats)==2 else networks.melee;players,positions=features.seats.shape;passes=-(-players*positions//PLAYERS_PER_PASS);size=-(-positions//passes);parts=[slice(start,start+size)for start in range(0,positions,size)];seen=(forward(network,features.solo[...,part],features.pairs[...,part])for part in parts);return np.concatenate([layers.logits for layers in seen],-1)
	@cache
	def _orders(players):orders=np.eye(players,dtype=np.float32)[list(permutations(range(players)))];return orders.reshape(len(orders),-1)
	def chances(strengths):_,players,positions=strengths.shape;orders=_orders(players);sums=orders[:,:-players]@strengths.reshape(-1,positions);weights=np.exp(np.maximum(sums-sums.max(0),LEAST_LOG_CHANCE));shares=orders.T@(weights/weights.sum(0));return shares.reshape(players,players,positions)
@define_module('solutions.tron.arrays.evaluation')
def module_body():
	global np,describe,chances,logits,ALIVE,FATES,LIVING,SEATS,TURN,movers,DECIDED,BOARDS_PER_PASS,WORTHS,_SURE_OF,_described,duel_odds,forecast;import numpy as np;from solutions.tron.arrays.features import describe;from solutions.tron.arrays.network import chances,logits;from solutions.tron.arrays.positions import ALIVE,FATES,LIVING,SEATS,TURN,movers;DECIDED=1e2;BOARDS_PER_PASS=1800;WORTHS=np.array([3.5,2,1,0],np.float32);_SURE_OF=np.eye(SEATS,dtype=np.float32)
	def _described(networks,batch):
		living=LIVING.take(batch[:,TURN])
		for players in range(2,SEATS+1):
			group=np.flatnonzero(living==players)
			if len(group):
				for part in np.array_split(group,-(-len(group)*players//BOARDS_PER_PASS)):yield(part,describe(batch.take(part,0),players,networks.measurer))
	def duel_odds(networks,batch):
		odds,space=np.zeros((2,len(batch),SEATS),np.float32);odds-=DECIDED;odds[np.arange(len(batch)),movers(batch)]=DECIDED
		for(part,features)in _described(networks,batch):strengths=logits(networks,features)[0];odds[part,features.seats]=strengths-strengths[::-1];space[part,features.seats]=features.space
		return odds,space
	def forecast(networks,batch):
		places=batch[:,FATES:]%SEATS*~ALIVE.take(batch[:,TURN],0);shares,space=_SURE_OF.take(places,0),np.zeros(places.shape,np.float32)
		for(part,features)in _described(networks,batch):open_places=chances(logits(networks,features));shares[part,features.seats,:len(open_places)]=open_places.transpose(1,2,0);space[part,features.seats]=features.space
		return shares,space
@define_module('solutions.tron.arrays.lines')
def module_body():
	global np,LIVING,TURN,legal_moves,movers,play,REGRET_SCALE,DEVIATION,ROOT_DISCOUNT,LESSER_SHARE,back_up,Lines;import numpy as np;from solutions.tron.arrays.positions import LIVING,TURN,legal_moves,movers,play;REGRET_SCALE=.1;DEVIATION=.3;ROOT_DISCOUNT=.5;LESSER_SHARE=.45
	def back_up(worth,forks,seats):
		best=np.arange(len(forks));levels=[]
		for step in(np.flatnonzero(np.bincount(forks+1))[:0:-1]-1).tolist():is_first=forks<step;firsts=is_first.nonzero()[0];parents=is_first.cumsum()-1;values=worth[seats[step]].take(best);regrets=np.maximum.reduceat(values,firsts).take(parents)-values;best=np.maximum.reduceat(best*(regrets==0),firsts);forks=forks.take(firsts);costs=np.log1p(regrets/REGRET_SCALE)+np.sign(regrets)*DEVIATION;side=int(seats[step]!=seats[0]);levels.append((parents,side,costs if step else costs*ROOT_DISCOUNT))
		totals=np.zeros((2,1),np.float32)
		for(parents,side,costs)in reversed(levels):totals=totals.take(parents,1);totals[side]+=costs
		return int(best[0]),totals.max(0)+LESSER_SHARE*totals.min(0)
	class Lines:
		def __init__(self,root):self.ends=root;self.values=np.zeros((1,4),np.float32);self.openings=np.array([0]);self.main=0;self._forks=np.array([-1]);self._seats=[]
		def _moving(self,seat):moving=(movers(self.ends)==seat)&(LIVING.take(self.ends[:,TURN])>1);return moving
		def _play(self,moving,cells):
			if moving.all():play(self.ends,cells)
			elif moving.any():ends=self.ends[moving];play(ends,cells[moving]);self.ends[moving]=ends
		def follow(self,seat,cell):cells,legal=legal_moves(self.ends);choice=(legal*(1+(cells==cell))).argmax(0);self._play(self._moving(seat),cells[choice,np.arange(len(choice))])
		def branch(self,seat):
			cells,legal=legal_moves(self.ends);moving=self._moving(seat);legal[:,~moving]=np.arange(4)[:,None]==0;parents,directions=legal.T.nonzero();is_first=np.concatenate(([True],parents[1:]!=parents[:-1]));self._forks=np.where(is_first,self._forks.take(parents),len(self._seats));self._select(parents)
			if not self._seats:self.openings=directions
			self._seats.append(seat);self._play(moving.take(parents),cells[directions,parents])
		def prune(self,worth,width):
			self.main,costs=back_up(worth,self._forks,self._seats)
			if len(costs)>width:costs[self.main]=-1;kept=np.sort(np.argpartition(costs,width)[:width]);gaps=np.concatenate(([0],kept[:-1]+1));self._forks=np.minimum.reduceat(self._forks[:kept[-1]+1],gaps);self._select(kept)
		def _select(self,lines):self.ends,self.values=self.ends.take(lines,0),self.values.take(lines,0);self.openings=self.openings.take(lines);self.main=int(lines.searchsorted(self.main))
@define_module('solutions.tron.arrays.positions')
def module_body():
	global np,NDArray,HEIGHT,STRIDE,WIDTH,Batch,Indices,Flags,Floats,SEATS,ROWS,HEADS,TURN,CLOCK,FATES,COLUMNS,STEPS,_turn_order,_TURNS,ORDER,ALIVE,LIVING,_NEXT,_NEXT_WITHOUT_MOVER,to_cell,pack,movers,legal_moves,play,_bury;import numpy as np;from numpy.typing import NDArray;from solutions.tron.board import HEIGHT,STRIDE,WIDTH;Batch=NDArray[np.uint32];Indices=NDArray[np.intp];Flags=NDArray[np.bool_];Floats=NDArray[np.float32];SEATS=4;ROWS=HEIGHT+1;HEADS=(1+SEATS)*ROWS;TURN=HEADS+SEATS;CLOCK=TURN+1;FATES=CLOCK+1;COLUMNS=FATES+SEATS;STEPS=np.array([[-32],[32],[-1],[1]])
	def _turn_order(turn):living,mover=divmod(turn,SEATS);seats=[(mover+ahead)%SEATS for ahead in range(SEATS)];return sorted(seats,key=lambda seat:not living>>seat&1)
	_TURNS=range(SEATS<<SEATS);ORDER=np.array([_turn_order(turn)for turn in _TURNS]);ALIVE=np.array([[turn//SEATS>>seat&1 for seat in range(SEATS)]for turn in _TURNS],bool);LIVING=np.array([(turn//SEATS).bit_count()for turn in _TURNS]);_NEXT=np.array([turn&~3|_turn_order(turn)[1]for turn in _TURNS]);_NEXT_WITHOUT_MOVER=np.array([_NEXT[turn]&~(SEATS<<turn%SEATS)for turn in _TURNS])
	def to_cell(head):y,x=divmod(head.bit_length()-1,STRIDE);return 32*(y+1)+x
	def pack(positions):
		rows=[]
		for position in positions:
			absent=[0]*(SEATS-len(position.heads));row=[]
			for bits in(position.free,*position.trails,*absent):row+=[0]+[bits>>STRIDE*y&(1<<WIDTH)-1 for y in range(HEIGHT)]
			row+=[head and to_cell(head)for head in(*position.heads,*absent)];row.append(sum(SEATS<<seat for seat in position.living())+position.mover);rows.append([*row,0,*[SEATS-1]*SEATS])
		return np.array(rows,np.uint32)
	def movers(batch):return(batch[:,TURN]&3).astype(np.intp)
	def legal_moves(batch):flat=batch.reshape(-1);starts=np.arange(0,flat.size,COLUMNS);cells=flat.take(starts+HEADS+movers(batch))+STEPS;return cells,flat.take(starts+(cells>>5))>>(cells&31)&1!=0
	def play(batch,cells):flat=batch.reshape(-1);starts=np.arange(0,flat.size,COLUMNS);seats=movers(batch);rows=starts+(cells>>5);bits=(1<<(cells&31)).astype(np.uint32);flat[rows]^=bits;flat[rows+ROWS*(seats+1)]|=bits;flat[starts+HEADS+seats]=cells;batch[:,TURN]=_NEXT.take(batch[:,TURN]);batch[:,CLOCK]+=1;_bury(batch)
	def _bury(batch):
		boxed=np.flatnonzero(~legal_moves(batch)[1].any(0)&(LIVING.take(batch[:,TURN])>1))
		if len(boxed):after=batch[boxed];trails=after[:,ROWS:HEADS].reshape(-1,SEATS,ROWS);index,seats=np.arange(len(after)),movers(after);after[:,:ROWS]|=trails[index,seats];after[:,TURN]=_NEXT_WITHOUT_MOVER.take(after[:,TURN]);after[index,FATES+seats]=SEATS*after[:,CLOCK]+LIVING.take(after[:,TURN]);_bury(after);batch[boxed]=after
@define_module('gridbits.network')
def module_body():
	global np,NDArray,Floats,_ZEROS,relu,dense;import numpy as np;from numpy.typing import NDArray;Floats=NDArray[np.float32];_ZEROS=np.zeros(1<<20,np.float32)
	def relu(sums,bias=None):
		if bias is not None:sums+=bias
		floor=_ZEROS[:sums.size].reshape(sums.shape)if sums.size<=_ZEROS.size else 0;return np.maximum(sums,floor,out=sums)
	def dense(matrix,inputs,bias=None):return relu(matrix@inputs,bias)
@define_module('solutions.tron.arrays.features')
def module_body():
	global Callable,Any,NamedTuple,np,NDArray,DUEL_PAIRS,DUEL_SOLO,MELEE_PAIRS,MELEE_SOLO,Heads,Measures,life_and_stray,locate,measure,rivals,Batch,Floats,Indices,HEIGHT,WIDTH,SPACE_OF_LIFE,SPACE_OF_EDGE,Columns,Measurer,Features,_window_features,WINDOWS,_lead,_of_land,_of_heads,_of_inheritance,_assemble,describe;from collections.abc import Callable;from typing import Any,NamedTuple;import numpy as np;from numpy.typing import NDArray;__import__('gridbits.weights');from solutions.tron.arrays.inputs import DUEL_PAIRS,DUEL_SOLO,MELEE_PAIRS,MELEE_SOLO;from solutions.tron.arrays.measures import Heads,Measures,life_and_stray,locate,measure,rivals;from solutions.tron.arrays.positions import Batch,Floats,Indices;from solutions.tron.board import HEIGHT,WIDTH;SPACE_OF_LIFE,SPACE_OF_EDGE=.3,.35;Columns=dict[str,NDArray[Any]];Measurer=Callable[[Batch,Heads],Measures]
	class Features(NamedTuple):seats:Indices;solo:Floats;pairs:Floats;life:Floats;space:Floats
	def _window_features(window):exits=(window&170).bit_count();corners=11,38,200,416;joined=sum(window&corner==corner for corner in corners);return exits,window.bit_count(),exits-joined
	WINDOWS=np.array([_window_features(window)for window in range(512)],np.float32).T.copy()
	def _lead(amount,softness):theirs=amount[rivals(len(amount))];lead=(amount-theirs)/np.sqrt(amount+theirs+4);squashed=lead/(softness+abs(lead));return squashed
	def _of_land(land,life,stray):pieces=land.cells-land.edges+land.blocks;return{'life':life,'root_life':np.sqrt(life),'log_life':np.log(1+life),'dead_ends':land.cells-land.passable,'log_imbalance':np.log(1+abs(2*land.same_colour-land.passable)),'outline':2*land.cells-land.edges,'log_corridors':np.log(1+land.cells-land.in_rooms),'pieces':np.minimum(np.maximum(pieces,-1),4),'root_fours':np.sqrt(land.fours),'root_core':np.sqrt(land.in_core),'root_exposed':np.sqrt(land.in_exposed),'exposed':land.in_exposed,'outside_core':land.in_rooms-land.in_core,'log_stray':np.log(1+stray),'core_exposed':land.core_exposed,'front':land.front,'has_front':land.front>0,'within_2':land.within_2,'within_5':land.within_5,'within_12':land.within_12,'front_remoteness':land.front_remoteness,'core_remoteness':land.core_remoteness,'exposed_remoteness':land.exposed_remoteness,'free':land.free,'front_ends':land.front_ends,'front_within_5':land.front_within_5,'front_within_12':land.front_within_12,'on_border':land.on_border}
	def _of_heads(heads):players=len(heads.seats);rival=rivals(players);x,y=heads.x.astype(np.float32),heads.y.astype(np.float32);across,down=abs(x-(WIDTH-1)/2),abs(y-(HEIGHT-1)/2);follows=np.arange(players)[:,None]>=(players+1)//2;exits,ring,ring_pieces=WINDOWS.take(heads.window,1);solo={'across':across,'down':down,'border_gap':np.minimum(np.minimum(WIDTH/2-across,HEIGHT/2-down),4),'to_move':heads.waits==0,'late':(heads.colour!=heads.colour[0])^follows,'exits':exits,'ring':ring,'ring_pieces':ring_pieces};columns,rows=abs(x-x[rival]),abs(y-y[rival]);pairs={'distance':np.log(columns+rows),'slant':(columns-rows)/(columns+rows),'same_colour':heads.colour==heads.colour[rival],'moves_sooner':heads.waits<heads.waits[rival]};return solo,pairs
	def _of_inheritance(estates,contacts,life,waits):lasts=life+waits.astype(np.float32)/4;solo={'weakest':estates.weakest,'estate':estates.cells,'root_estate':np.sqrt(estates.cells),'gain':(estates.cells-life)*(1-estates.weakest),'narrow_estate':estates.cells-estates.blocks,'log_least_life':np.log(1+lasts.min(0)),'outlives':(lasts>lasts[rivals(len(life))]).sum(0),'four_players':np.array(len(life)==4)};pairs={'touches_trail':contacts.cells>0,'log_trail_contact':np.log(1+contacts.cells),'core_touches_trail':contacts.from_core,'trail_remoteness':contacts.remoteness,'log_later_contact':np.log(1+contacts.later),'estate_lead':_lead(estates.cells,1)};return solo,pairs
	def _assemble(table,columns,shape):
		inputs=np.empty((len(table),*shape),np.float32)
		for(row,feature)in enumerate(table):inputs[row]=columns[feature.name]
		rows=inputs.reshape(len(table),-1);rows*=np.array([feature.scale for feature in table],np.float32)[:,None];return inputs
	def describe(batch,players,measurer=measure):
		heads=locate(batch,players);land,bordering,inheritance=measurer(batch,heads);life,stray=life_and_stray(land);solo,pairs=_of_heads(heads);solo|=_of_land(land,life,stray);pairs|={'sharp_life_lead':_lead(life,.3),'life_lead':_lead(life,3),'edge_lead':_lead(land.edges,3),'bordering':bordering}
		if inheritance:more_solo,more_pairs=_of_inheritance(*inheritance,life,heads.waits);solo|=more_solo;pairs|=more_pairs
		return Features(heads.seats,_assemble(MELEE_SOLO if inheritance else DUEL_SOLO,solo,life.shape),_assemble(MELEE_PAIRS if inheritance else DUEL_PAIRS,pairs,bordering.shape),life,SPACE_OF_LIFE*life+SPACE_OF_EDGE*(land.edges-stray))
@define_module('solutions.tron.arrays.measures')
def module_body():
	global cache,NamedTuple,np,ONE,Stack,checkerboard,count,neighbours,occupied,rise,sink,where,COLUMNS,HEADS,ORDER,ROWS,TURN,Floats,Indices,lineup,rooms,voronoi,HEIGHT,WIDTH,NEAR,WAITS,EVEN_CELLS,_FULL_ROW,_ROW_ENDS,BORDER,Heads,Scene,Land,Estates,Contacts,Measures,rivals,locate,stage,life_and_stray,_any,_remoteness,_inheritance,measure;from functools import cache;from typing import NamedTuple;import numpy as np;from gridbits.stacks import ONE,Stack,checkerboard,count,neighbours,occupied,rise,sink,where;from solutions.tron.arrays.positions import COLUMNS,HEADS,ORDER,ROWS,TURN,Floats,Indices;from solutions.tron.arrays.territory import lineup,rooms,voronoi;from solutions.tron.board import HEIGHT,WIDTH;NEAR=2,5,12;WAITS=16,40,96,192;EVEN_CELLS=checkerboard(ROWS);_FULL_ROW,_ROW_ENDS=(1<<WIDTH)-1,1<<WIDTH-1|1;BORDER=np.array([0,_FULL_ROW,*[_ROW_ENDS]*(HEIGHT-2),_FULL_ROW],np.uint32)[:,None]
	class Heads(NamedTuple):seats:Indices;waits:Indices;x:Indices;y:Indices;colour:Indices;window:Indices
	class Scene(NamedTuple):free:Stack;heads:Stack;trails:Stack;lead:Stack
	class Land(NamedTuple):cells:Floats;passable:Floats;same_colour:Floats;edges:Floats;blocks:Floats;fours:Floats;in_rooms:Floats;in_core:Floats;in_exposed:Floats;core_exposed:Floats;on_border:Floats;within_2:Floats;within_5:Floats;within_12:Floats;front:Floats;front_ends:Floats;front_within_5:Floats;front_within_12:Floats;front_remoteness:Floats;core_remoteness:Floats;exposed_remoteness:Floats;free:Floats
	class Estates(NamedTuple):weakest:Floats;cells:Floats;blocks:Floats
	class Contacts(NamedTuple):cells:Floats;from_core:Floats;remoteness:Floats;later:Floats
	class Measures(NamedTuple):land:Land;bordering:Floats;inheritance:tuple[Estates,Contacts]|None
	@cache
	def rivals(players):return(np.arange(1,players)[:,None]+np.arange(players))%players
	def locate(batch,players):index=np.arange(len(batch));in_turn=ORDER.take(batch[:,TURN],0).T[:players];cells=batch.take(index*COLUMNS+HEADS+in_turn).astype(np.intp);colours=cells+(cells>>5)+1&1;waits=lineup(players).take((colours<<np.arange(players)[:,None]).sum(0),1);picks=waits*len(batch)+index;seats,cells,colour=in_turn.take(picks),cells.take(picks),colours.take(picks);x,y=cells&31,(cells>>5)-1;starts=index*COLUMNS+y;window=sum((batch.take(starts+down)<<1>>x&7)<<3*down for down in range(3));return Heads(seats,waits,x,y,colour,np.asarray(window))
	def stage(batch,heads):players,index=len(heads.seats),np.arange(len(batch));seeds=np.zeros((players,ROWS,len(batch)),np.uint32);seeds[np.arange(players)[:,None],heads.y+1,index]=1<<heads.x;boards=batch[:,:HEADS].reshape(len(batch),-1,ROWS);trails=boards[index,heads.seats+1].transpose(0,2,1).copy();return Scene(boards[:,0].T.copy(),seeds,trails,EVEN_CELLS^where(heads.colour[0]==1))
	def life_and_stray(land):hidden_core=land.in_core*(1-land.core_exposed);stray=np.maximum(land.in_rooms-land.in_exposed-hidden_core,0);other_colour=land.passable-land.same_colour;bound=np.minimum(2*land.same_colour+1,2*other_colour)+(land.cells>land.passable);return np.maximum(np.minimum(bound,land.cells)-stray/2,0),stray
	def _any(cells):return occupied(cells).astype(np.float32)
	def _remoteness(cells,reached):missed=np.add.reduce(~occupied(reached&cells),0,np.float32);return missed
	def _inheritance(scene,own,reached,core,lasts):
		players=len(lasts);least,weakest=lasts.min(0),np.arange(players)[:,None]==lasts.argmin(0);waiting=scene.heads.copy()
		for(near,wait)in zip([*reached,own],WAITS,strict=True):waiting|=near&where(least>=wait)
		waiting&=where(~weakest);freed=scene.free|np.bitwise_or.reduce(scene.trails&where(weakest));freed&=~np.bitwise_or.reduce(waiting);estate=voronoi(waiting,freed,scene.lead)[0]|waiting;blocks=estate&estate>>ONE;blocks&=rise(blocks);beside_trail=neighbours(scene.trails);beside_estate=neighbours(estate)|beside_trail;contacts=[]
		for others in rivals(players):touching=own&beside_trail.take(others,0);later=count(estate&beside_estate.take(others,0));contacts.append(Contacts(count(touching),_any(touching&core),_remoteness(touching,reached),later))
		estates=Estates(weakest.astype(np.float32),count(estate),count(blocks));return estates,Contacts(*np.stack(contacts,1))
	def measure(batch,heads):
		scene,players=stage(batch,heads),len(heads.seats);own,unreached=voronoi(scene.heads,scene.free,scene.lead,NEAR);reached=own&~np.array(unreached)[:,None];held=own|scene.heads;beside=neighbours(held);fronts=[held&beside.take(others,0)for others in rivals(players)];front=np.bitwise_or.reduce(fronts);blocks,fours,wide,core,exposed=rooms(own,np.bitwise_or.reduce(front));east,west,south,north=held>>ONE,held+held,rise(held),sink(held);passable=own&((east|west)&(south|north)|east&west|south&north);through,on_lead=count(passable),count(passable&scene.lead);own_core=own&core;open_cells=scene.free|np.bitwise_or.reduce(scene.heads);inland=open_cells>>ONE&open_cells+open_cells&rise(open_cells)&sink(open_cells);land=Land(cells=count(own),passable=through,same_colour=np.where(heads.colour==heads.colour[0],on_lead,through-on_lead),edges=count(own&own>>ONE)+count(own&rise(own)),blocks=count(blocks),fours=count(fours),in_rooms=count(own&wide),in_core=count(own_core),in_exposed=count(own&exposed),core_exposed=_any(own_core&exposed),on_border=count(own&BORDER),within_2=count(reached[0]),within_5=count(reached[1]),within_12=count(reached[2]),front=count(front),front_ends=count(front&~inland),front_within_5=count(front&reached[1]),front_within_12=count(front&reached[2]),front_remoteness=_remoteness(front,reached),core_remoteness=_remoteness(core,reached),exposed_remoteness=_remoteness(exposed,reached),free=np.broadcast_to(count(scene.free),through.shape));bordering=np.array([occupied(cells)for cells in fronts],np.float32)
		if players==2:return Measures(land,bordering,None)
		lasts=4*life_and_stray(land)[0]+heads.waits;return Measures(land,bordering,_inheritance(scene,own,reached,core,lasts))
@define_module('gridbits.stacks')
def module_body():
	global math,Any,np,DTypeLike,NDArray,Stack,ROWS_PER_COUNT,ONE,TWO,FOUR,PAIRS,NIBBLES,BYTES,FOUR_ONES,WAVES_PER_CHECK,FEWEST_BOARDS_TO_SHED,rise,sink,_Stepper,neighbours,occupied,where,count,_unfinished,_worth_shedding,race,_pulse,checkerboard,flood_pair;import math;from typing import Any;import numpy as np;from numpy.typing import DTypeLike,NDArray;Stack=NDArray[np.unsignedinteger[Any]];ROWS_PER_COUNT=30;ONE,TWO,FOUR=(np.array(number,np.uint32)for number in(1,2,4));PAIRS,NIBBLES,BYTES=(np.array(16843009*byte,np.uint32)for byte in(85,51,15));FOUR_ONES=np.ones(4,np.float32);WAVES_PER_CHECK=4;FEWEST_BOARDS_TO_SHED=96
	def rise(stack,rows=1):moved=np.zeros(stack.shape,stack.dtype);step=rows*stack.shape[-1];moved.reshape(-1)[:-step]=stack.reshape(-1)[step:];return moved
	def sink(stack):moved=np.zeros(stack.shape,stack.dtype);step=stack.shape[-1];moved.reshape(-1)[step:]=stack.reshape(-1)[:-step];return moved
	class _Stepper:
		def __init__(self,cells):row=cells.shape[-1];flat=cells.reshape(-1);spare=np.zeros(flat.size+row,flat.dtype);paired=np.empty_like(flat);self._views=flat,flat[row:],spare[:-row],spare[row:],paired,paired[:-row]
		def __call__(self):cells,lower_cells,shifted,lower_shifted,paired,upper_paired=self._views;np.add(cells,cells,shifted);np.bitwise_or(cells,lower_shifted,paired);np.right_shift(paired,ONE,cells);np.bitwise_or(lower_cells,upper_paired,lower_cells)
	def neighbours(stack):beside=stack.copy();_Stepper(beside)();return beside
	def occupied(stack):found=np.bitwise_or.reduce(stack,-2)!=0;return found
	def where(flags,word=np.uint32):masks=np.negative(flags.astype(word))[...,None,:];return masks
	def count(stack):
		*outer,rows,boards=stack.shape
		if stack.size==0:return np.zeros((*outer,boards),np.float32)
		if stack.itemsize==8:halves=count(np.ascontiguousarray(stack).view(np.uint32));return halves[...,::2]+halves[...,1::2]
		if rows%3 or rows>ROWS_PER_COUNT:bands=-(-rows//ROWS_PER_COUNT);band_rows=-(-rows//(3*bands))*3;padded=np.zeros((*outer,bands*band_rows,boards),np.uint32);padded[...,:rows,:]=stack;by_band=count(padded.reshape(*outer,bands,band_rows,boards));whole=by_band.sum(-2);return whole
		spare=stack>>ONE;spare&=PAIRS;sums=stack-spare;np.right_shift(sums,TWO,spare);spare&=NIBBLES;sums&=NIBBLES;sums+=spare;sums=np.add.reduce(sums.reshape(-1,3,rows//3*boards),1,np.uint32);spare=sums>>FOUR;spare&=BYTES;sums&=BYTES;sums+=spare;lanes=np.add.reduce(sums.reshape(-1,rows//3,boards),1,np.uint32);by_byte=np.ascontiguousarray(lanes).view(np.uint8).reshape(-1,4);total=by_byte.astype(np.float32)@FOUR_ONES;return total.reshape(*outer,boards)
	def _unfinished(moving):*outer,boards=moving.shape;rows=np.bitwise_or.reduce(moving.reshape(math.prod(outer),boards));return rows.nonzero()[0]
	def _worth_shedding(unfinished,boards):return boards-len(unfinished)>=max(FEWEST_BOARDS_TO_SHED,boards*.6)
	def race(fronts,late,rest,waves,marks=()):
		fronts=np.ascontiguousarray(fronts);won=np.zeros((2,*fronts.shape),fronts.dtype);by_parity,teams=list(won),list(fronts);step=_Stepper(fronts);left=[];first_check=max(marks,default=1)
		for wave in range(1,waves+1):
			step()
			for front in teams:front&=rest;rest^=front
			by_parity[wave&1]|=fronts
			if wave==1 and late is not None:fronts|=late
			if wave in marks:left.append(rest.copy())
			if wave>=first_check and wave%WAVES_PER_CHECK==0:
				going=_unfinished(fronts)
				if not len(going):break
				if _worth_shedding(going,rest.shape[-1]):more,_=race(fronts.take(going,-1),None,rest.take(going,-1),waves-wave);won[...,going]|=more;break
		return won,left
	def _pulse(cells,allowed,waves):
		cells=np.ascontiguousarray(cells);step=_Stepper(cells)
		for wave in range(WAVES_PER_CHECK,waves+1,WAVES_PER_CHECK):
			before=cells.copy()
			for _ in range(WAVES_PER_CHECK):step();cells&=allowed
			before^=cells;going=_unfinished(before)
			if not len(going):break
			if _worth_shedding(going,cells.shape[-1]):cells[...,going]=_pulse(cells.take(going,-1),allowed.take(going,-1),waves-wave);break
		return cells
	def checkerboard(rows,word=np.uint32):alternate=(1<<8*np.dtype(word).itemsize)//3;return np.array([[alternate if row%2 else alternate<<1]for row in range(rows)],word)
	def flood_pair(first,second,allowed,waves):even=checkerboard(len(allowed),allowed.dtype);odd=~even;start=(first|neighbours(first))&even|(second|neighbours(second))&odd;now=_pulse(start&allowed,allowed,waves);then=neighbours(now)&allowed;floods=np.array((first|now&even|then&odd,second|now&odd|then&even));return floods
@define_module('solutions.tron.arrays.territory')
def module_body():
	global cache,np,FOUR,ONE,TWO,flood_pair,occupied,race,rise,sink,where,MOST_WAVES,MOST_ROOM_WAVES,lineup,_share_stacks,voronoi,_erode,_cover,rooms;from functools import cache;import numpy as np;from gridbits.stacks import FOUR,ONE,TWO,flood_pair,occupied,race,rise,sink,where;__import__('solutions.tron.arrays.positions');MOST_WAVES=100;MOST_ROOM_WAVES=48
	@cache
	def lineup(players):
		orders=[]
		for colouring in range(1<<players):colours=[colouring>>player&1 for player in range(players)];keys=[(-colours.count(colour),colour!=colours[0])for colour in colours];orders.append(sorted(range(players),key=keys.__getitem__))
		return np.array(orders).T.copy()
	def _share_stacks(leaders,followers):leaders[:len(followers)]|=followers;return leaders
	def voronoi(seeds,free,lead,marks=()):teams=(len(seeds)+1)//2;on_lead=seeds&lead;off_lead=seeds^on_lead;fronts=_share_stacks(on_lead[:teams],off_lead[teams:]);late=_share_stacks(off_lead[:teams],on_lead[teams:]);(even,odd),unreached=race(fronts,late,free.copy(),MOST_WAVES,marks);leaders=even&lead|odd&~lead;return np.concatenate((leaders,(even|odd)^leaders))[:len(seeds)],unreached
	def _erode(squares,side):squares=squares&squares>>side;squares&=rise(squares,int(side));squares[...,-int(side):,:]=0;return squares
	def _cover(blocks):cells=blocks|blocks+blocks;cells|=sink(cells);return cells
	def rooms(own,front):
		blocks=_erode(own,ONE);fours=_erode(blocks,TWO);threes=_erode(blocks,ONE);thickest=blocks
		for squares in(threes,fours,_erode(threes,TWO+ONE),_erode(fours,FOUR)):thickest=squares|thickest&where(~occupied(squares))
		thickest*=thickest==thickest.max(1,keepdims=True);thickest&=np.negative(thickest);every_block=np.bitwise_or.reduce(blocks);touching=front|front>>ONE;touching|=rise(touching);core,exposed=flood_pair(np.bitwise_or.reduce(thickest),touching&every_block,every_block,MOST_ROOM_WAVES);return blocks,fours,_cover(every_block),_cover(core),_cover(exposed)
import gc,sys
from threading import Thread
import os as blas_os
def use_one_thread():
	for variable in('OPENBLAS_NUM_THREADS','OMP_NUM_THREADS','MKL_NUM_THREADS'):blas_os.environ[variable]='1'
from gridbits.clock import Deadline as main_Deadline,process_age as main_process_age
__import__('solutions.tron.board')
from collections.abc import Callable as bot_Callable
from gridbits.clock import Budget as bot_Budget,Deadline as bot_Deadline
__import__('gridbits.clock')
from solutions.tron.board import around as alphabeta_around,legal_moves as alphabeta_legal_moves
from solutions.tron.space import EDGE_WEIGHT as alphabeta_EDGE_WEIGHT,checkerboard_bound as alphabeta_checkerboard_bound,duel_territories as alphabeta_duel_territories,rival_distances as alphabeta_rival_distances,territories as alphabeta_territories,worth as alphabeta_worth
WON=1000000
SEALED_CELL=3*alphabeta_EDGE_WEIGHT
alphabeta_DEEPEST=60
class _OutOfBudgetError(Exception):pass
class AlphaBeta:
	def __init__(self,position,budget):me,*others=position.living();rival=next(iter(alphabeta_rival_distances(position)),others[0]);self._root=position.heads[me],position.heads[rival],position.free;self._bystanders=[position.heads[seat]for seat in others if seat!=rival];self._budget=budget;self._replies={};self._habits={};self.leaves=0;self.depth=0
	def best_move(self):
		head,rival,free=self._root;moves=alphabeta_legal_moves(head,free)
		try:
			for depth in range(alphabeta_DEEPEST):
				best=-2*WON
				for move in moves.copy():
					value=-self._search(rival,move,free^move,depth,-2*WON,-best,False)
					if value>best:best=value;moves.remove(move);moves.insert(0,move)
				self.depth=depth+1
				if abs(best)>=WON:break
		except _OutOfBudgetError:pass
		return moves[0]
	def _search(self,head,rival,free,depth,alpha,beta,ours):
		moves=alphabeta_legal_moves(head,free)
		if not moves:return-WON-depth
		if not depth:
			self.leaves+=1
			if self._budget.spend():raise _OutOfBudgetError
			return self._melee(head,rival,free,ours)if self._bystanders else _duel(head,rival,free)
		first=self._replies.get((head,rival))or self._habits.get(head);moves.sort(key=lambda move:move!=first)
		for move in moves:
			value=-self._search(rival,move,free^move,depth-1,-beta,-alpha,not ours)
			if value>alpha:
				alpha=value;self._replies[head,rival]=self._habits[head]=move
				if alpha>=beta:break
		return alpha
	def _melee(self,head,rival,free,ours):scores=[alphabeta_worth(land)for land in alphabeta_territories([head,rival,*self._bystanders],free)];lead=len(scores)*scores[not ours]-sum(scores);return lead if ours else-lead
def _duel(head,rival,free):
	mine,theirs=alphabeta_duel_territories(head,rival,free)
	if alphabeta_around(mine)&(theirs|rival)or alphabeta_around(head)&theirs:return alphabeta_worth(mine)-alphabeta_worth(theirs)
	lead=alphabeta_checkerboard_bound(head,mine)-alphabeta_checkerboard_bound(rival,theirs);return SEALED_CELL*(2*lead-1)//2
from solutions.tron.board import Bits as bot_Bits,Position as bot_Position
from random import Random
from solutions.tron.board import STRIDE as filling_STRIDE,around as filling_around,legal_moves as filling_legal_moves
from solutions.tron.space import checkerboard_bound as filling_checkerboard_bound,reach as filling_reach,usable as filling_usable
_RING=0,1,2,filling_STRIDE+2,2*filling_STRIDE+2,2*filling_STRIDE+1,2*filling_STRIDE,filling_STRIDE
_RING_MASK=sum(1<<bit for bit in _RING)
def _splitting_rings():
	rings=set()
	for code in range(256):
		sides=code&170;corners=code&(sides<<1|sides>>7)&sides>>1
		if sides.bit_count()-corners.bit_count()>1:rings.add(sum(1<<bit for(place,bit)in enumerate(_RING)if code>>place&1))
	return rings
_SPLITTING=_splitting_rings()
def may_split(cell,free):centred=free<<filling_STRIDE+2>>cell.bit_length();return centred&_RING_MASK in _SPLITTING
def greedy_move(head,free):
	moves=filling_legal_moves(head,free)
	if len(moves)<2:return sum(moves)
	if may_split(head,free):room=[filling_checkerboard_bound(move,filling_reach(move,free))for move in moves];moves=[move for(move,size)in zip(moves,room,strict=True)if size==max(room)]
	def openness(move):exits=(filling_around(move)&free).bit_count();return exits+3*may_split(move,free)if exits else 9
	return min(moves,key=openness)
def _extend(path,free):
	while(move:=greedy_move(path[-1],free)):free^=move;path.append(move)
	done,ahead=path[:1],path[:0:-1]
	while ahead:
		step=done[-1]|ahead[-1];shift=filling_STRIDE if step&step>>1 else 1
		if(step<<shift&free).bit_count()==2:ahead+=ahead[-1]<<shift,done[-1]<<shift;free^=step<<shift
		elif(step>>shift&free).bit_count()==2:ahead+=ahead[-1]>>shift,done[-1]>>shift;free^=step>>shift
		else:done.append(ahead.pop())
	return done
def _mutate(path,free,random):
	turns=[index for index in range(len(path)-2)if filling_around(path[-1])&path[index]]
	if turns and random.random()<.5:kept=random.choice(turns)+1;start=path[:kept]+path[:kept-1:-1]
	else:start=path[:random.randrange(1,len(path))];start.append(random.choice(filling_legal_moves(start[-1],free&~sum(start))))
	return _extend(start,free&~sum(start))
class Filler:
	def __init__(self):self._path=[];self._random=Random(0)
	def plan(self,head,free,budget,enough=600):
		path=self._path[self._path.index(head):]if head in self._path else[head]
		if sum(path[1:])&~free:path=[head]
		if len(path)<=enough:
			bound,rooms=filling_usable(head,free);path=max(path,_extend([head],rooms),key=len)
			while len(path)<=min(bound,enough)and not budget.spend(len(path)):path=max(_mutate(path,free,self._random),path,key=len)
		self._path=path;return path
from solutions.tron.space import checkerboard_bound as bot_checkerboard_bound,reach as bot_reach,sealed as bot_sealed
from solutions.tron.styles import FULL_TURN as bot_FULL_TURN,QUIET_TURN as bot_QUIET_TURN,Style as bot_Style,choose_style as bot_choose_style
ArraySearch=bot_Callable[[bot_Position,bot_Style,bot_Budget],bot_Bits]
class Bot:
	def __init__(self,allow=bot_Deadline):self.array_search=None;self.integer_turn=bot_FULL_TURN;self._allow=allow;self._filler=Filler()
	def best_move(self,position):
		moves=position.legal_moves()
		if len(moves)==1:return moves[0]
		free=position.free;head,*rivals=(position.heads[seat]for seat in position.living());alone=bot_sealed(head,sum(rivals),free)
		if alone and(len(rivals)==1 or not self.array_search):return self._fill(head,rivals,free)
		if not self.array_search:return AlphaBeta(position,self._allow(self.integer_turn)).best_move()
		style=bot_choose_style(position);return self.array_search(position,style,self._allow(style.seconds))
	def _fill(self,head,rivals,free):
		budget=self._allow(bot_QUIET_TURN)
		if len(rivals)>1:return self._filler.plan(head,free,budget)[1]
		enough=bot_checkerboard_bound(rivals[0],bot_reach(rivals[0],free))+1;return self._filler.plan(head,free,budget,enough)[1]
from solutions.tron.board import BOARD as protocol_BOARD,MOVES as protocol_MOVES,Position as protocol_Position,cell as protocol_cell,possible_moves as protocol_possible_moves
def observe(before,seat,lines):
	heads,trails=[],[];free=protocol_BOARD
	for(player,line)in enumerate(lines):
		start_x,start_y,x,y=map(int,line.split());head=trail=0
		if x>=0:head=protocol_cell(x,y);trail=head|(before.trails[player]if before else protocol_cell(start_x,start_y))
		heads.append(head);trails.append(trail);free&=~trail
	return protocol_Position(free,tuple(heads),tuple(trails),seat)
def protocol_play(best_move):
	position=None
	while(header:=sys.stdin.readline().split()):
		players,seat=map(int,header);lines=[sys.stdin.readline()for _ in range(players)]
		if not lines[-1]:return
		position=observe(position,seat,lines);direction=0
		if position.legal_moves():direction=protocol_possible_moves(position.heads[seat]).index(best_move(position))
		print(protocol_MOVES[direction],flush=True)
from solutions.tron.styles import FULL_TURN as main_FULL_TURN
FIRST_ANSWER=.07
LEAST_SEARCH=.002
LOADING_SEARCH=.015
LOADING_TURN=.045
SWITCH_INTERVAL=.001
class Loader(Thread):
	search:ArraySearch|None=None
	def run(self):
		use_one_thread()
		try:from solutions.tron.arrays.engine import search
		except ImportError:return
		self.search=search
class StartingBot:
	def __init__(self):self.bot=Bot();self.loader=Loader();self._loaded=False
	def best_move(self,position):
		if self._loaded:return self.bot.best_move(position)
		if not self.loader.ident:self.bot.integer_turn=max(LEAST_SEARCH,FIRST_ANSWER-main_process_age());move=self.bot.best_move(position);self.loader.start();return move
		turn=main_Deadline(LOADING_TURN);self.bot.integer_turn=LOADING_SEARCH;move=self.bot.best_move(position);self.loader.join(turn.left())
		if not self.loader.is_alive():self._loaded=True;self.bot.integer_turn,self.bot.array_search=main_FULL_TURN,self.loader.search
		return move
def main():gc.disable();sys.setswitchinterval(SWITCH_INTERVAL);protocol_play(StartingBot().best_move)
if __name__=='__main__':main()
