# onesrc tron 9685b32d9b
onesrc_data=__import__('zlib').decompress(sum(int.from_bytes(('\x00'*11).join(t[k::13]).encode('utf-16-le'),'little')*27925**k for t in['鼡嚫嶫䚡䡄兜㑑氌葎紻陚䷲䦆唕㡘讀賔鮘苖䮈痼㫐賱畄澖緆屌姅䠵橣撲舫軣㼾攒芏阢眓恳蛛眆䔒畳噘痏蒇䁔笼㡳軰组㵟罎爑嗱臑背砤蛘緐刯闡跺䆨㶙䭬暉㯓氿掉㙃㱥躢抭闱磔䷳惡寚㤨䑖杜立䭰铛蟧裋频禬㑌䓲鐀㵇憦瞬䘔奴葑鋺观鸄奫鮦屹筓狄䕐颀絾肊傗疂腤帏髩午鯄裱疝绹們欸礻蠂凤曒薦灜銧阭瑹汋瘗颁禝謂蒈缁㘱㞂宥犘阰䒩冕忀㱧㸩認節衶铫樁䞟吹縯㡝呼碀㚓腌焅鏅稡㷘蝑蹒杝䉦赽躄铳䑦酴欟㫤蕟趔鮷鮮揻向魇樑绐㶤絯齺蕜㙣剾郵曀镯趺掊儶䝘㧞湚䏷輥出㣶浤嚜澖䅽㫃靑䮏易俬㽅㱌暯諥錯輭段䙋鉜鳞饫訟㳂霓牣戲搾癋䣎㠢偳媧轂蚬赡㿎ꂿ䠤堖焃鞦茵錠䶖潒剰炑讶憮䦢暴㿽駅熲䤻溺負来箞櫟頎䁪閈肐騊佹老櫋䳓犟叕膑緷嬋栖㳲峅㒿弐耐㔂痌襯㢪渭倮稩听鈓贠䉊唞萩饂咋觩鰀齍䃷鴚䶁厝燮䣀冰䑷潪暚彏硹刞猦墆爾隙矱㡀鮎㛓缸恝躺漤鿋㳸巸豕㻼摯㭌槐鸤鑿苂揘恓嘩淧敒䲧䉪梃䋂胯韕蠵輑蚓鸻䒴瓬祃篹鸤㡧萵㤭ꃸ頭暂峰䱨篁畖唧䓹禱鷚䠒鞛棢脿辨绕鼙肂鹵䬞篠袕郚岰狣麔郳䬋尗寬俾糟爔䣗綛钗屩䦳戲夙㐗壭ꁡ顲䀞匍狘玆徠䞳篝闑披㓨跈欿紟曶竣幣緩冤䣟藥俆鬅萹㿚庾鏓朲呣㜞筌硁旉鞒鮨璫㕹瑁柚瑿浶鷝肓禩舙裊湍秀啙锅䤎䯏钳䰂瘼䭲矮改䯷㱾尳轓秥嵼䑳鸙檧帎蔳紞轙膁怽瑴恩璉峈䎠铈昬凟猼杔忲䫲棿雖㧣僄郘泿鿁赴爇厎歵菩唡鎙榾铷靷艿㦭㮐柖栨辡䓇㻝賺癨瞳蹑玱垴梸淩椽绎瀸惠經硸聴婐詓悌䌾蟼竗䡉搏鰁䅩䣶䆥衆竏崅攍螮奢閛嶔鴟搴粜鿷鵗䙓崡芘ꀬ靋䫵騔䅈誊䋌娉舿祱箥䑞簟㢐筝竬试漯㖟熏啒歘䮬栙恂枭䢄狧庛專鏪㲚䗂椎甫堊脲夘朱鴾絪㲛㯢叇䍍陆䧊㱢剸讟塷䴣茎㢵䀈妺茂溯鰜曄済綂鼮塮辎碔ꁑ褌嶏導㠭踦㦆錌屒综誸攗䔾頃鲁嫶狶禰䆆忸䠕飓䪷鈕㕙鬟暺䏪鳘驓䈆㶯䷓貚鷾吋勞偷酑擥偎䊑昑輮儵鼜鉌執㞎詈䩪㷕㴰䟺嶏䯽㙚黦柛茯涩䗍籒飑俨䷎穻赧傹跹綌勬㽣裼枨㲩熔貭攨罕狩㔱陚騕灃霑噩㖞矫昽央沁錶佡凁陀狇匼柹䩷糕齩鰚旉椱㫲嗲嚩覒嗯浚镁氭鰏胲綻麹鴠徘姓群冂駱ꂇ畭澼衅㦽軨鿣鐩玷䕊㕏罵㢲欜䦇詧䣒聲嶸敧䑩沁佈犻蹀郍刳猕螣讘濧恉㽘稀鉘䀶䪪趍䞭秾秼漙䷠鷓滜㖊蕩汼䙕䕑皉臌苧氭蛇㝏淞梟鴦杻䵉䧮耐寒璲蕬㥉鞴殇匿厚獋鱭笓㡃䀧瘕脡矮峵䈜㸦䯒䀄蕡禙㼷璐菪躌㙶嘲鰚顩绶冽䷪惘焉棱㭔丠窠櫳秦躄菠辊矵擿椋嶁悢樔㷘䜫雡臞燋驀宁衛霬炧㭝颇䤻嘊寺怅鐀牺鼡鱥嗀枙瘬柹唖禆岛氪焨㫧縉砀砳楀駼䨋犷䐫譌伫ꂄ㓒朘㺻㣮䭁硰閴䱘㪮鏹茞䤛㾄殗䤧郴垄鉾肰䃘齌俴悴璌涋蹾螗䟳菦瓏辻筴爐鍗岘㻹䛒颲恼朒徯栴䒓馇兢䅧唀ꀓ㥇怪诵㲍虀㘓戞薺纬簠ꁫ娇拀鑭嵠蛠旮䇳麖檲膴胤腁意鞄皅栛山赨䮠揔鐲栉惸䟈䄉ꀈ裲鏗銟㜔洦䢠㪁㬗峼寊㩯滎濇姵崨䏟麤ꃱ驹㚒䕊䬱齜緻䖇㼐䪯孼悬飋䡯狩㳸龺㿵璵䓓愔姓䱃皆锲嵳㐱䉺谂㬱仺崕饇贒邅䁳緃埫癭嶄鞇錒䄷䅟鑭犗㽨屗叞驛䖧果㽼㡍䛛隀䙹楟狓伄蔆兎鶙戻乵䒋ꀇ䰑挾泺䤾鱥虉㢉䓯鞲鏠毷囕馫荭眬壖鴔㗡襹䊚謼踃齶剉䍡澻㔏嵛腊㶈㥄渃繂㯙汄郵坼橋䳃蓤矄鲺鸷靔每乔嚚沝樴颉㔕潑䴕䜞螫麡骠囃䤄䓼诎䃽覝硸音鸇靡氃鯔誫懬㻍俅粸玜㠜敬產爟魎叢䆒礜駆䝹䇰榍遤燑锊噙慹铎榝䉞曈攋涂蟪桸絊㗏囤皀猇䭤聢循馓弨壄䕹顷豌杕潞粳膉䌓㵑瞩䳂薉璄䦋仒㚗邥㫎烝鞢㔮䯢鯻鳓殴倚㜎㕦䡹弊誫䙐鎔庥頮楟培靀公硾翚淲暒萗樝爟胗夻妴瑻㯘憗完䮥框仒賂䦬級䈪尲曼圢帟䄵臟棓槡馳䌕笣枓䓲鉺荝鎷挵捗䞀㬒槎嶺䥟禮㾭袆鍅瑑㘙帇硼䟬勋縢螢ꀘ定錸啢晖畎䜠櫟㒹鞫丸鵫㚱㬉䑩攜䱻躻潛臬褎壌䀱㾾䧏懐澩薋踎鎇䠉誊弐痆㷔婉焠斀㳌槯颞䟺鎰傶筈艚塐谼蛷㯘亝渤偾煢涧䠱䣻礛旆結绋㖧輾僢焳秓杝韄垵䥦砇劎胼搝㵆紀脠剥䧾㐣纽亡䁖䘕蝾楦鞿䖲䬍璸铕囻鞩䑃㔬傭鏈虩颶䠊秦檁羉㧲㪰鋱㚄團䞗㑴䂯鈶䌇嬲砡ꃕ气斻錫䭵苛煃酅坸騷藜㲥傡槄擯廊瑱檺隤呐䍬躙䈚謙矨鹒㺚鎷整依䄓郭骴䛳样躷䜵䶢詃猳墙曷䳕昵躞䥏轚伺頉顩蓌駮覅鰡鋅铓覯屔芡拒塏憒曜叴䁄䕽㰌䡃資秲竊䦔亖岇钉䃯偰蓆形怕洰鴲㱱㝧䔩淒垊椚礤鷶磍赚ꂀꀀ抵印玢袗㟊㥷镩媻皱㨵捽繴昲㓛狂棰䊉䴔薞㹫䫐耺㟡屑碾假旲鄺㥳䑧塧菖乣䱽酬脑㐩芬遪䵢銜殯㗜禫隔㓩㛻僘与鵷轚固蒜殧䏅彪藄㭩䭷䵊铽㰁歗雝岴揰纗㠓㴋凴幽奿䚐嵡虪涨虝䖼缝疯铜䰎嘐钾撆蕻鎠甽䥃䛋佇礃逨䩵讧㰝議澡㔉繩渟嫅㹁窻鬍枦屳㾽飄殌㡼龵柗㱖腛ꁨ虞䜻䮞靇䌝夋䚮㗸脈瑓矍漄䜭姄梚辽撜五覨毽纎醴楛踍䖎蠮饀壉鉳块嫝莜㩠萦䯎班䒴棩蕍忇鲌㦎恐巒䤄䰪侹㰘鄻覚贯䬻鸈箑㙾㚽登㔌頨怉逑賰仆牭幄膮㕅鐒蜇捶遮䬝䡳睾桙趴鬕穷稀灂搏守苭暬籀䩏㼺䘞噢繲㒈軭賆殼䆺堚趏䧠氒瘯诣奊埔獒镶这䮽僀純䖺䇃塄紝㪳峹绯㓁膘焄铺麌䢌瞩岱蚧㓤䈭嫎鼆堃鰈緻䭐虐㴡睻㮣肌䫙军屷鯔搾侲睰脬捬殍结鷾蜆睌䋝䞧鷱嬞曌妅併籨玳㘼嘚堽䰟芭撯溪萀跫裫勊茎㠵闗祋經劝䝾㓃爜聇赞嘑䞅皩鐺㵹鍛粎滵攴䇾煗樃葳䉂簬鿠㜖蜘喋鹨鑡瀼噢ꀹ妃䮶炤豚系侜枠朣谥郼懢欷翸魟䢰貘䈖㾻蚣幄㱑篟栬䅃姏乐袷捑蓩愅鰉捡庚鑅膲䰿避㗰跚䌿螌聢騍鋃麖硨籜菩緊囗鞒騸蚚珃睁麛䳄珥桑䀚伙讐伕櫌滅慶温㾶瓗齷䫵娶豼丈悖铸黍窐积毋鸵妎娱崅灤髵撲飺祿咰鹭欚㝙㿻鐽齚礩䧑㮬帗䩢蝄玁瓿丫退蚢零罧肤㖡䞟赋繖诼俠䏕矜荔助旉逹䄃孤厰邛㦭暇躠獻榄蔮音鴰癫澜菥魩桽蠶鬉栰鲝儦㳞䡫桻帩喣卸䍝簀及鉜䋒杊㢗蛱斶綂蠺㝪鈺嫒㦌庬䈣鉔潈弜鉮扤䣵粅鮶命鲿岚䷖䢐䥮䀖颽艹䓾叝遾妚沫鮑楢㮆笋㰔絷噪躇捊飆唊貴鐌借覙澶惺该䃛䳿㛦䇐朄䔽爁涃堕雪䯉髪糔俩耩䶥泋䗐蘫䦾䭠兯䭵䐀㮷峔櫱䴨䌥缏惑粯焚嬽瀭㗔壨藮䁰縿蜮蜇犬㣣㦄錟仈笓猾孟㙲蓏㣣鵥鶚傞咦瀫棹凨蓜埇䀖淈鮸凮巰䗔玢楹㷢轄臢䰵餬㕱鄽槺薣㟫鯱猌舌㣳㯳專㝿芿撁糽䱆矶侱䘵䳸卍橾㶆驷躆隬萚軸仰旣灄赝鋮鸗䧷䁾對䃔崗葹汾坅㝂驸唪鷑巴氹驈全㑋罞䀗堑䟘戨伺旈䡲䷠沃玧栶鯵宧脄㷤櫀闯骟聥䥞㽇椷瘳沼鲦拰浭彼蟬蚜䳌㿀卶鶿㫆蹚翳莜鰥ꂳ曭癣餧㟆澖㥟䴱㥐饎衘㹠剢昿蚊嗊淰祆燧樗嘓妱賁歺月㻻蒂㒀鸟䛌槵勚壔䦅鶆㕟噍紤泌ꀒ酀鄵力侓穮彘㬗㬆啱禆绉艷䃵啛莮㰄荪隑㕹捜䊫㯧鏕铏㠰誅樤䝊㙏郋㪊斸世㫪䈌㮐攓觢塐蛕度綑制䐌酫柹紨逖唪㒟衉䊾跰淢嬼㣯㭐叿㾨溊鱩澑飏爯䭦毹䩐䐐䵦盻梠蠖魕胣㭾纉槹鮌䋗姷䍩䲆籈㼜刦藬歅玲鷠庒䋾小鉖甗甀驂樊安朶䩎攙忏昌㪣懾莵集㕫磨壤锫籜躮钁㗿嫭榎囦䐳橇窽湙鯅岗钣哉㓀迖閆䈨徬働櫱樁挷坞㲤闟闭䲇痲䎙患珄㡢撼諳淀㯙橩礥䙢賞弁悩乻覙㥿䝰棘徦鑯氅渦擬䦚㜝䠩撬鈸鲕㞹䪶㗵攛㑵掳嬬蒰䓄䯐藄㔌楅瓄㾸乔姑昴㐑梱悠耠挢礙雐羠鮮返塹邕䝠蝬霽匂鑄覟湖卟襟苓刺呉ꃚ檧䝰䂙嫀揺暒狹埥䇒畻襘碉䔔飖骶骨饗確㦢㒄刊噚尳钨㰜鷺凷虮噔溝覟䲙㙞埻㟗仾踣䉍侃櫧㙦㷘蝵䅑蠛㮭嬓韛燜厔填贛礔邞䩔疾栀茲鏁牠偪鎢䏖嵷臏鵦䗟䳣鯄韠䋯蜴攗㼺䷒㙚礸綎䡛哇該絝瑴誠熖鎼輣僡譃峖植鑣崺瓯琵認艫㰟疜櫋愵乾歾繘氥䛌䕽眛雞丣䑞㮶䗂狁搑趡鳘瀊弈嘩煡㙕痤咡彟桴毞程狍灁尺䛎鎄譐䥚劒阱䱫䆻㻹耄碗恜緳肔剰䍖犋䑎羽逭鞼㫌ꀺ轱岯涉暦唙僧舟冊韖橒鿲趘䃥逜樊瑮ꁅ屭臜㸿圩䏚䆒祓迊䪎䴺鼻跟瑏祕檪毖䶜䜳茥囒鐴䑇㡫輗卻咱譌尊李阚轟厮䱫䅎䗂霎廊㗥歾亡狖抂湎牃䌬髴鮃幚廄惪曲䛰者芑瀃䗚駿捼襢脄瑿嚬箽䚃㐏霙皐侈稥㶂鋍㬂圦覅搀䭠组䮋丘哑㠫ꃋ尛矎溑㙻䷐ꀞ徢䫣襎磅睧聹雰傈窖閧䦀缠牋豧篖鿷絏調剝蔕嗔顡惥倿㜮砀妫犴衬鲻槿録淣㩤駔胑鮦筨啄㶐䖈咈蘙绶䞉䱰拂鿖懋惞躀定䀋㪄岘鐫㝐檯ꀲ㞜㘊㒓瞩巆涘郎襲㥂銵穪䒪鑸臋豀鈭鐬带楧韅鿊唅森盙蕭㵢諧飏彩酻粭䯱廵髪欷臿㓍䲙灩䙁㩿垰棄䀠脂阙䕅刎賮嶴䕃㨛敲煦攡嗫薰筚萰㕸鷖莯僫ꂋ鐈誫篈暴曊萒䟤彏虳肙攢饣袂泽菃虞连駵㫧斗馬颈考刟悯蠲熛启皢床捷黾掲罖蛧嘟㧒鞃舵襔縄姗钢骇葿涬䜙ꃖ愷疽㰿赳拶蠚䋹鴒倱渒塯庣傼帐槑䗽䁩襰毭噘鲜模嚂抯澻晨枹艫鯂耨藠㮟銰檎醒呹嬫撃絇䬜鑶韥挹㕻贊偹爮旚侨褸覍纤㹚翚晫鉋骹甧浾呆毳昝氎踼薽䙔嚽沁㳔痌霵孈底攀婓帱鑨㦘㨋拐䧙棻哬癆㧄灢㩳㖌峹䎶䣷贈淐鯹㪻逞㜑筌緐爱㚼携朲褸䮴佌蒳栁氹仳隗倪㮿繘鹇龛蘁䥊䜐㿁泻宍㰀鵴掼挌䲊暕錦廎葜皩泭栓庀覗㿸渰㰨竲锿歾芩翍艿䄤獵䨕骡轈犒䜁鴭㿲㫭㼘䍡耇蜬鬥孪阚䒿晉汷谻灝鳎逶粞眹濙孞滄媁䶗㖳烞桤忏䯛鏙䧽䆿吲鍦缠薜䟚宋疍夊麭䏼儵倮荀㻟欂靭瓱讽腊厓膔祘ꀌ蜞桗摣肗似眦瀉攮䓫撕䫼隢閼匊荍㠛鈱霛戏偳斋欵邜痤懰妑桂㦭姽蒮鷧鍰弶嶗縑屗宖䍓䒸䐂诫廀乕䟏陏岚稩ꁯ項仢庨䩕戚滩颵㖙煬吜叺扤睬凃貢爚敒飆睉蛃鈣辮礇七䎢骴洕㙖鎣ꁁ㵗峝㐉盪儜揪㟜終憎随巷婂㩪龙纬濵飭玲琐陦肒䖣俳䡾棹晚藪谘丼闍䩙澨搕䚥翷偪䨸染娎鷰袐怒棯䰯龲鼡燊䙉䕘偷謈镐䃹㯥駤鸟栫困䵡殢栿㨳凸殐匛鍎䕇䶻惧䝚鮉亖裁廇忁捒飭宮錸䣭鳱䝡魦疳䮋尴橻濉酊匝翁樂徶茷彙许朚䈙榆絑鶂䟤噁䙒㥉㠮祶憠晾㦰弦莯尽伄差㱌硁甊埌侊俻熱襷竎愶㹴䖁兜凨稌㩏暩璿馚孋ꀸ牱䈉槽憈皭陼荍镬䩝䬑蹁䀌嘀㠓鬩㘲㗤㣈ꃈ挈懅枱蹊䏜馹餖坢㺙蜡㤉蚦儾疽ꄊ煓宾蔸肌擂䂝㳷櫦珊鱹䀨卮鼯碬愎簸䞛儦貺䈠䪁㻨呑䁺哆胦瞉䣥醵謳葳駢娔虅媜锑惋皝犻桲呍埯溮嚰䰓瀚漥炅鄈䢙氾珌㱺礨ꀲ嗾縚旂磄䁺錜焥䄢䄹灍䙘岏鿢讎藋嗡茌滦繂䖲枼囝旧猄宦鎤橱㒺帴匟妛䤸䜑衎氬萧瑖竒瀊䔂舞㓗毑㶓鋮颔壚䁖簄宰䀦氏缓宷䠮生㮉町ꀺ苟陠乑怂屐緱宻䦢卨葹䙓镱燴齈绖艵䍌禔厎㰻䵰限襽㴰欋苙䧼元䑙躀浘甠㤆匎䛭芖鶡稑ꁮ绽徳迎綐拣鎔洦晾䕢莣契梑猊鄽鹱帪憴䨃薕䲽訣炷垴㓣殉憃蝫郮菩袦橋珪鞭鯠㢸蟏䆑岫䥮團䗹護㔞㫒蠅嵼雦煵姫䗀覭齿㧏佝鴮嵎誸㹠旭䬨䆮湙黹吤螵襰惲垷溒屡ꂕ戽謿袟䢹勺睖賨嘊䶁㞦咺鰻㩆犄閡江恣鏘霸娾楿䄏距卑舒闽缉白購峑儵䲸蹱㪐兮嵬䤪戏澝䲼絃㞫栔䁩覢䔉䱾丱欙焅鷧詃珧䥟峋锊㬪觃䯤隽墒斕啑朊趻䠘呱㘵栎䮱蒥豌鯱䤓妷寨礲蚮㐊尐鯮莭隞䧯餽坂淣捎㮸攵狲痙跕荅氻阨失颈泙㣌䖔玈祛鈇倣漂乞䝄瓪䝠㜪搓躰㜝碃㠈怤彘䉱䱶䱍㺫剋㒭淣蓩牪䢉㢉篼戯庈䉳僸鎱䬮聒䙠鵮㸪鉤嵠㝿化仵塮桯䳮䡢䱕尷㜸䄅䝿骺戁抽䞎糊㹾㷺缼癲塛㯴ꀸ揆罀窍黐㑬龵䳳悢粱䨂堭唊史嚘䗰䱱䓦籍私䳱重狱牀讼㣖鈐䈠镢綝孌荤䨗㲝皵䶮钓讃閌甚㤣灿鴅灔䬁盛抂梢㩷鶵轅禧㗐秓辁鋀㰣周紃鞑輪㜣陠抗䋣响㦦勝㢞覢畭猏眡䥕曽齢埞赓椝鈅䖑熭棪餑蒝訊廰㽤峒啨䌚㞝㿦㰘㽤津檇錒塦垲朿䊁襊齔秢聕漍煎猌阧鬝奬䃈杓㹇濅綡貽䲂扲䘵螟曟淅肋㾿峍嫁䞚厧檷㱬挠嚆娫㴼䉇箭耹稂癀聰䚄秂球緌冒鰅狾踠婞墨诞窈礭蔁䓡隅遤够臀枢劀蓂揙䜉螛婄痽诽杮焜豺俞蝜囀覘鸊蓹駰專天踲棽袙黳浲厮鹯鯭槟䠪蟟埰捫伏㰞鐥椵澻淣奕賂赎歄澈勳券媣戆熶鵭岝賣虈嵵袴ꁥ獧缙㒙饈䕇翲莺逑垹㖃䛖鏈幃溕呌迓轱攰胆輺㢑鯆砼铺㪁难闵巠聮䅃籲姫僐斧㯆庚觭㖋䦹爨嘹㟌涃燹㷃扭㧘巃緵䄁螙篣嚤贯輽厶万蘁䴶瑻鹕颇藘虚檇沯峸滱䑖㩥㿯鿊娤䏨㲉㘽䲢涱熯寵衙䉤䁚聰翐䌳㝪艌晨㔂㰸樁湪鏲綖偺䮭诛赍媚歵髄财橪筙硭褠䆈䗗滃鲙鷞㻪㻷䬴鰗呶䊕賅砄甙刼㐮穣渐寥詙䞠柙奲铍棛䀅奜纀曎坷劆秽衃欆䱲鋠莺㒔犂鲳臌䕲玻忒綐張刻㳏銵嶳亹亾䌐䎓鑠鐞瀷䣂呎巽瓳ꀠ椟挬钗䙲丐邲䜨睔㻋筺㵴陽瑭鈢颩㶲逬挹黧斲轩蛻䬅䤿搑菘昴蟗惝襶隨䔁㻬殣柂崺㾒祺麌躪靖婓凫䡩茏䣸搣倮㤽抉仉慹柌菝扨瘃霆鬧㟽箳㾻凗拻嫼祏耓䳵䓿貏寈缹鞦暞濺伲鵈綱鸗堚䖲慹蔴筆烉死籷ꁬ仲僙擯䈒霼㪟䏌㔭䏛惍矞驩䧼縌嵢鯭捺絸䟿椕綴瀊窺绩䎷螔䕔紹瑩蠞遄ꀤ鶹衍乐髒捜檇䰁䦎垝婌䎧凉倯輑㮠聀䝸襠篩勿暫釮㣇煑埘䘝装㒍芃辘謭鬺錃朅搇䒭蒡哽聿䁊油唂印虫餀譴焿蟔亦蝫耕䫭哑蛴叿脺䙫喌毬鱈飠䄷㰷㖅譳䓯㴥筠璁焱鿋䵩鱅䴭撘罬閼矎閣䭋霳臦㷸延崘噖㖤䠋䞖苏鷢厫镇洒䬵棢囟珧虼訹亝弘揎㣳迻騬逞馡糪㣐鎖雜䧛爕靺鋅槷锣乴嵧䤦㚒呮㜦鯙寔悙ꃔ鿟汦妰桳雋瞬罔蓑龖䝙恎㬱澯鹦覼䝂䒙賉愍儷領䢏杛續䁐颯䃾倿瞜㞅綕羛顊䡇䶙峕䀃鞫屲娍飍䝘䞌豃袏觺耡輕孷铐䈏蹳骵鈽㩖綞杇嚟㮋鞙膨㵶英惕墾墾屵䱓䊩㼼煀曧羙臿䍡浭踴鞐䘨光硟䳽豿燙㽧稻㮈瑷珫埌䣝淾谩㼫忤㲛蝬瀠躎卪蔉旽㽩衸縛碰䛤鈮鑜觱㥦负䖦䋽启灈䖾峁褤裿䰫魁牕霘爨臑巡䩣滽菞鸀悈圣倸頻㺚秢曘啗夊盀䩨婠汰銝衬窋耧䜻娌仺政鵫笠箸奓甀㩚灐㹃測髭醁氲痹殱垰眢葷骑峍䯗颌䤮㓇川姉斯缈旤禡䗵倄ꂀ潬禁柑逡蓔昱㾡㐭瀹閂ꂊ僋憩嗐渳癔乪郣畼嵮燕乱埬瞴溴䶇㾂栌氅煂鐲蹦豢缵㔠䕍猰䴍韔鞒嘮僮妜蝢啿刱湛誔垪袶輮摲棧沵擟侄挌鲖悩鏤㼧蟎䤬曘鉚墥碢錃循枾鏇蕼檑橊噮畯飛䮚癛ꂣ談坟ꃧ乊沩壥霴旑䉒恔鳪惂䙾鈿ꂦ曠䊗腫坴賠僷賰皹棾龄䢋䜔绱嵌庌驜㲦報嵳揘麆呒瑦歚㻒漁峄锝娘幝芡靼昍閹㣥畬鮠偨䜸厁䵞璪滱贩褌鄟塱晆蛯啉尽ꃬꂜ帅絽葜䆀䰲躺轖䛭㨨鉂䮃寅玍蠜鿲綣堓疸嬚䐥鄢厙㲲䞌㺧䴿㡃瓺啴㻛铻蚦鴞撦熛猱䶏皌恩鐹瓰碊胗䰺蓵䧼瓵誄兔媂懊鎍翜緅桬削倄辯咔䂙缙咖顶苪筁㤜垷赃薩䨩䒐玵徏磬鳾䝠嶿須䶯颹摶㼑吢居䋵䃢䇱嫜滳橁㜗䥩䛷梞仟㗽迀馻䯕ꁎ宓梌㑌鐶厔纀揻捔眡疨魉墷輦琺葿靖䌦瞼薐彰遚䚔馭軒㞆䰚䦭㞂懌姛橐虂焼敷䙍䗭卜説綏韑䶜薁脷迁俔遌梢鏙憅嗘㬜睚㗳嘦芚䦗倽㝫梛㞖禽鋾呖聵詒㖅䣋宿蔟牉鱖楔蠞五罯耖䮃貚桄䨴偤笇㗅嫂擐帬纺惪象毾䥓訽㩹漴却婍詪偄䮁芧洡㻓鼱螀䳙欔䂼䆫镯㯧稰鮊巂窔㶤刁䂁帮菽庹䣯孉熖皼窌柇蜔㿼阻掌鿺斎鑣羘俘䡧㷴貞蠣䩝䷹䅋蹓嘠籜皫斗瑝輈䛲芡蛢㠇瀾藣縫閿囓鞻㴕蓉慺譪窎鼴䵰伣弖仠縶鰴䆁割鍎葜俿逿嗬䔗䷈胶烆鎻镉夿䗘透鴤鶑序嬞镸㹼骗鎰蕇撱㧚㮈幔溩炶嗜豄䑁辔粘枒鏥瘼慙鶊伖榑鞼启氮罄䯬䊍袉湞䕽㓌㠱粊䚩㦃㠿渧股彫㯐澋嘂玜㲶眒ꀸ鲟珔謺城琂迉䟶趡逅袜鴚騤㗯扠䢚烁眖傮鿦㗑镍䰰暟嚀箉辮㿍阗㟇巴齧蠘輘㠪筙遱䎯粬犱祋㵻㗹洁汱瓥髦火崘䖁㢠毾鬕睏荟㸆䥅蒘䷶墆鲍惦呤䪽勔央蚰貍臫泐毭諂賯鋯㠪鸾氉盉㦑鼈攤䫣椰纏㵷甦膰ꃾ傯卶氂脙勞韮孕㮟暘禳蓀䊩霸汻柈䁞袘㷬诺䈔㰥抵埇聤牊鮫嶟戤浇瓭鮦始㵝䈦綬瓾鹲㱘桡殄囗䚀仟诛癹碅䆹橰腆岻䳰瘗㹤陙捷携绩迀躇石所徝凲䭳瑳崶跊胪㑯旆銸䴲籵淡㬥俕昮攠雳渽䘐㭙镽髵㣾㜩釙忙䘿椀夽犈榏欚胈蓵䋲蝵犠埀鞰䞂怈镄㑂䜮鍳㸁叛尔鰫瘐䌲駑骻房㤣澍謁㶟穁㪒蚔迓袥綨鎆䠚袁袢碐屔堇寭簢緄㴔翙捄㫢旹䌐準玿巳瓙缔禰䜊㗾粀八扊醁劈檇堑㵁榨談傩賲輂䅼堃鄊牄斷魶裓异慄岉㒼列毗睼㥥呅䅅禒䩷旅腆阶㼝ꁃ蔡象㿱溔尊某啎鷛㐪溓紾鸯㗼艴幛饋甲瓾㡨謖樛五縝嶎舞䓇啖橖篿禽編䜦款誐布訿窮謃輹愵蚟啇癄䞺鉽喲灔䝧籢餯弗禖攒㔨䈐䟛贍䟚縼䖧汞倵撧㩸疢铬㼑㽼鲔絚斲菍䅅㾻沂廞朑顥递旴䘙匬䢝铔党闕潧扵齧蒒䅔祂踎䈃枕㴁酗䡌烎㒟䓍橼绯艐汍䬁髹鿽晝梸㓩府䆈鱗貀糖㺶浴䑵縟硦鬺拫闍恠毲俹骠輺亮囎軟坹泋鳦㪒硾䕁醼妅縄捌仸ꀆ騲粶慶㠐㶽魔屻謪蹵㔠報梵銰捪畁䑰裊獫桂㲟聧媻孩㽷䲅勵䦡枺㕗鏣髑笏睮䙝纓䰺蚔帀䒨ꃁ狁辞鬘阀柊罺嬃箷䁌䭘焆䷖俺鞔皀㜦䏔鼝噥字悘腴㤚䘽晢幌㣕噍耏颌㱛籀鐧贂磫㬦淴言襑抄䣭钍珱䌩䖺丼庨䂣暅炈㣌齐惱娂鬓䉫䨜蝳繮紖䦬鸋鰓声竳䊚顔㘓䉰擨㫑蠻说栴钏䗳萁慅鲒煉糍磃绥礇率轻籟蚒髜嗡鎷㬐靎弞䕈駰陚濲炌忎葄箎堸鹈歫蛖圚弈茲簤馫患唽嚏㢱䨅眸鱯衪讼碨忊彻壏课䣖嘦殢䵱笁鿜齹琹葛乻誻悝䖌蓺戈㱠騁簒碳ꁔ柏儥秲醳䛒皴噠寬坐皽鏅䫓庍胝㙬仭狅䵅忇㚁䈾玥潙䯉鍻訡䋕痛䁓瘷鳪坣櫴忬涐煼罒曽候銋鄱秃瀜未笿蜫挞螕忞嵢秺䙲蕛汍昭䜫䫽逰琁霟陻礔遅䆼攇脏凼岏嫝㙫柊嘫㙝蘎嗴蠅䡂萠鲝蝅僧䬆僜迾隁㓑䥨駰貛㫂䪖僪䗐㞵巍㾩殒䜑䨺穹㷧廽倴苍砷㜂晃帠蝷吤饟溫愶氻輐螽兩郇嵾挖㪅㐽驍跰沴牕㝧魑沤竪䨽爈綝璙㼛斄䫭㽁鷹袅铮蒳㣓袒槨肛䪏䞕兮侢单憩䔣㠻䊠缀椥満幌潅躉㯼眈壧鐨跇襆桳噒刀虖槃䨲䋼鷫赐哬藝㣇潁鳜耕葊䏅駏激廁鐑璉櫛钣㝀嶲雰炂䢞䘖䝹锬魩販紒藉姄訊䒞鬹䊆堠㸻饃褬䧾䤧温擢蒔䷫㝰灙䗲濬程列甁鱏蒬鈜歧䭞貍銃秧濟疢䁠坡垉莕毺䷕宜沃凃吩褤癗铛䱳渷赏䓦鬪堪溌綏践釰庠㜈䜄趛琫塪㲥牷㒄蜸㨼䦺釾䲥魞楙竫玆躏嫛塞誐㟭瀰犸㶁糔鮤胧乳靴套珔姮泎㥏䃖囫酣奌躄㨺貛傗䰉鏢枕棆㖽䔘隬料篨䪺袉䠣転乶糩㩨獩喀ꂔ晸嶁弧䲊譸朜袕澛紫郶葅韯㫢缇䎋䐅實綄糟䖝㬡㓁䣰鿷瘨䇌絻碙䎴飂㨸䓃䜲夁溮㴦孚㴸䁪韚繯齷㽚柖㰙䮨俊襶䀿湈屣歨㵵㫻䥍䕔䗂涟䡵嘈痕㕻鍜鐡盹糛䙩俗忽㹒㾹㐭餣涠櫆幠弫吼铤㮫鶢篻咜峿㷅屢䉛莀唨寇沷菭㼒洄顈情勤䁫淐㥨䪚㗰詯淔剉硑絑瘽䈱媅杇㔽㬪査惲購㷧銙噤㿞㽈萱恭掫蛀苚鉰㙕棷疡䜖贙ꀨ蚵騍鄾蠰韸郀祌硜踂甭ꀲ袊䆄矞弊瞄旭榐勝荘礿哅蹶㘢䅉賰岨巊頂倢朔䂺糯阀䞢䇔鬪蹦繥懸緣囃櫸砲痳忆䳕潓橦妦䬿眑寷鈟擎䥕誓傊和暬送旀釜剄趲乓瑥仨䩆玮䨘廁駟枽瀉潎㷈䱕䂺鮨墐薛遝惒錏雼㲝ꁏ睍䡗䠚䯌獾䔔㛀㤝鮬ꂀ硰罗崤㭜湍鲎玖㕌䆳䇌放虑燺泧狰糧朏騳祝陙鉃䦎湯郊㱷韺蓕拤䛪箯淪咽箙氿诒獲㷎䦈䧦襪秞慕梦彡鹣䊃㽷䜒淴㶐黏㦣琽䠻䃲㥎亊䬵擱擎殈傀嚉婗阺紎颦漷鱷㚱㟥濦巢醇葅箔卟哿竎㟠熖厚㲒秓昖迌䟗㥘铆瘄朗侂栥迸遃阭䲖贲塍趣襫苃仭繵咰羛菻腁巟敲贖仩䡹䶮圹䔌讬瑲鏛戯䰄異㓞懄霵䵮兰愨槄戚䡷㬑詯䨗㘚䋟䱣䓅㒓闲轌倃畗㹔䭁䛑䘷秚䥕鋻㵵摄脏剳㣞束䫩恺鸦湟噦汦挃岼瓦䍑渢鿗纫䝨㪉捡帙鯠琥䵛醽ꀸ掟䟿钖进玱瞏襩斬算屑汎真墷驪锔玾駑緔蠲㜼翰㯬濱觲戆儐㸇坹鴊老㹟輬乕䘕涻岙懏嬋哆舒邲飍褳涱趙䘠羴唢镽醁償腯㐋胩槹鼁层胝偏篍饰阜䱒坨䩫秭䔜嵒刍癿㵬頴蹣幏翱坲說顿㽎柭䍺嫰啛抛襔㘮䔼裭滚搂罏劧㱷旈㧃擲菶㶾灡鳥羊菝䞨駛赜劅魢㧯頃䈉龴尬蟸瞧索㥬俈㼦矆纔撒諪㣕硱羀骀兌萩䬟纈颉ꃜ閱叫虃䗵貃掾衐隃㛮龫䬯剋厬鐶驁忛抺㭞䀽蛿佡妭缿力鉉噧墩厪欢㣧爌筄㱄鄻䀡報䨒殈揁鏈娮䜲䶃褳䥓傤蓂夁斕㧎纯獤娉崣飡㿜幤ꂊ钻蕹㢍鱧䄰䁽溜䀗怄澼科硣蟞棸㠠台扫㔷䗠鰝捧癢襋髵㱿鮖䞭喐玺曌㓺戱䈏锻ꀈ百捙婚句閰眶䞤刓䟻愩撊叄掭豈斟葼䈻跱䷒囧秃䛰或䭡勻鬉㾴㺪樠訮薬锶䔳蝢閸财䇝䟰ꃧ插隚藔宍姭㭩䞣䟽㘪㬚氵㝛㩓䆈彧瘢䈝䛢氟竲躪㘿騵蟁企靲挬爝䛍䷃䋦詴銽骐鍸柩䯡ꁑ䯒䩦气昭鴶苳塀褧䆝粼穉粱駏䠄偒嫰鈭菀㽓犽轍巄籗戢䟼巴嗞罬沔巳䄕磫湈愋蓵摳㨞再䟁螓烣黾塒樖䫤划竮䯔㞧㐱鸷肬鑊侵冇懼䛉㲀衙殟曷沰䁦饬㽥后昸䘊躧湟郬戛椕齴魞箿問葿棂轊㶅嫙䀶諹輾済䀢誎㐶礲隫䦮㷩鷚諪賑哚䏄繹庐盌䓞渘依姛㡦哬䐣草瞶㢣賑靧榗藀斌犐㙉郇忍鿢䃢㦦䫜䖠唱执监絺䀩秙熙欉㹇濖沟憘丳䒱㘖暢蝯秤㑙樒匠䕌鴂䯂鵍煱枆甈䛕鲔盓盗㨑冡刟訪焲㱵姧擏䊖权茞咃ꀖ钎毳眶貥釹匌櫿爱澼䤡瑣墚崷䇹萓浼㥬㿃掲㜕編深鳥鬽捳踪谍猅櫋靟詧虸孯蚕眒态瓏䞆㜪黍㿼検ꀬ堆䀱郒䌊脣攣㜾襸活甆馤抾㫳䙳毇曂㖤鯊矸欚櫿㣖䵆歈鯵嚢湸鿖窧䛊伍䝈萹闳鿏蛍嫊頶鮧囹盆㔌冁阻孍鷞蝵㿓㩤䒺啘䅩箂㮾琚腊段䷃ꀋ㠨䱞錿谵嚜䀴㽧䦯蒘䢂紺擛藧驦䒨䪵轎虮屐穧倚䳙織韡劦䃧徸桧㖨焊卙ꀯ輍騾麤飌凵䍁桵譧菱宾秽㫭垘奛榉艒礊甉炣姯艟鏋茞罋㶐屠酀乔轢迳圂鑬皗䵐䂵撻估僈㯜崵银戤楙跓駙淁沩躉矶乵紑烢塐淣緬浥䬁胶颤赪胞驇淂螈嫳摗噀乑瓵残嶵倦覻執针䉮著㮅鸂盍蹅羉虔抩㣗䯞贮䊫鏸䔺箻缔㸪镕馔㔣樃曠訓楚僞鲾敂䞯㔂沗緵貮㮱隻狫厧潗懮赅䭍餲蜧瘯伥愶厜跅寯㸂㔭库䳼㹊䦩社野蒱燇㻺仒轵㥉琺繉䅞饥瞻溊涜漥谡耟韱㫩㼩咜涒䪸詈旛㺟蘪㗲輜鯔珡㓭㱷磋冨择䴰觟㵡垻篢涠偙碹絧銱埄鐡䶙䤔惧鬜瞩䜲㭀䣙旨蝬藔僁㙅䁶咭厱滷垈䬏䡨晗䡀锴㘧玀铲丱䑵䇽闃嶩铆㥈䍏䷍䡌褌碠䖅什顾牴睹廕卦㢏亍儏祉榠獂ꀚ鴶塽憭赾憉簁榮䫢岛虘䋪簥疢䃉纭熢摇施涟䨱霺漟蕋幾媐如罘顨窶䡎呓䚂柖蜅昉鈣䬎齿㕩䇟䷙美儬ꂰ繕䍪塾頹吂亁緐霿楨噹礯蟑鐘脧禟䂲欽㠃䎽㪶锚郔庹穁勼擂徟淊弋䪯组劋噂簞櫑䃞螤鸲签撍毝㘾煪開逄蒻㼡裶磟揂傒崧㧉犪洤玸椶囮咹㟯祜暃惞庣ꃢ恡茸皷浇囌毀廩䝎佉灩滠护迳楂䶜䨒㨯䮛垽胧坧粋曘儙戳趝䣘徰㧒瀮㟎嘠碓甴網祭䙷㻞䕶銜訟亩躚䳩腕苾芢䌕葉㧼彄厃㐈㮚䡢亦炡饯洮迗闓釽牡強墾鷋鿠頋壡䉈僈䓀袊䨃鱝鯩柺䉻礓鸉䘶琐夾㠸多㥻苚菠陹㾚邷䘍㙴垰點洫堽䶫壦魖旜謳烙呕屻䞚黌䬈祙驾幄琤䃽峙玭珦頸櫥闂嘊黣徰馷用挦㬲覺䓂遴骸㵔㖻燒㤥襛魜瞹灙㒗橒蛹皅惆珄ꃥ娇鯘鞰瀮淇孟蒒鶓了趞ꀘ䇩蓏狇济穏痳垦仕灕毋㛮㨙憬瑴龞鈁糥譸ꂼ䉢热嘨垠茻ꀠ攞杅偁闾嗀箾嚀㵼娇冈千酐丬㒌㑘謹横綁ꁤ絙㱸落縈剔䁦腧鷍輱盘瀒奥卪冸䳁脦韜茸斫雾㔦䓦螒翇驈桍浘鐒㱷幺簍䓞棣汙斓叆昀㤅炧椸䠒䡕䵗镁馤呅骖媔衠侍㒆瓦礼㰅鏈嵅烫碸满㛱芽谸嗾嶕丗帿㿪䶅䣞ꁔ曡鸭樃単昏耯赻䛁瀁轏噟焝蔰褉鐬攐凁㽼㛂㷼䟈嶤襓倉擁䅢剒ꃒ䌚䇮鼿攚鳝簋胜賾浕穝畬嚙䰎兖蟥䉵慃蕑衷堍莊纯曚褼瞌蚇濫漢莕㟌瀤肞筻䇪第謎鱆暹熍㟖䔜諿敀硩辂涼墐腝媮禴筳畩率偼疺殌畅邳医㚧ꃢ儼䔠鵵䥯皳䊅㞲壄㷈薗㨯迻郯趁逹欫䫺爍盝譏牐襴冈鎗覡厢鋱捹焧滐㑓頃铠枩㟋诏鄼㥗矰橁锊䇶䶰䁮䌗态䥺枠浟餡橯篫栛䒥袖崗䨺齽境娺㟖祰䧃六東䇻需踖滥榋腫翌睸䯏褃䕁蹙洐竡ꀺ䮆䊪筵聒氾䁡冕䨳㠙袞琿籚主翝汌㗫獫魶疞袷論禁霙䳻烷鼠儢櫐虀䤙袘萯笥葫㟮酇犁耉辜茤銜ꁁ柝藕鼵鲘䒒䩎㓢㡜療㴪繥浑榅懈输饜㱴殉紩嵕笽儘怐缲董䞧摶茎緍㣇䇜杊揾䐠成睧稒篚個䷴秥荅㝔ꀢ陮仝䷱錶㸏隡碓ꀦ粉䈲暋驎稴髆㼱㦋谝喈㷥搠墕㹅尞棻蟲骁蘋魑珎㫂䎕郛迖謲㽔稕䕱馔忓椟錗䤸㟩糖暨㰤绞懾䌽囘䶡怸沵疻䝓睚彨遢銅㝋稟䖢鞈魳搯㓕麲孴鵈儙紥蔚㔤怑鍝龄繩崌奓殗轚粿宵傛䚄映嗋鱔兺㓕㳶哣䕅蜽莮擛兝手蠗椹嬈㡀医㘜犦撡竍駞㓘恣歓唏勼䱶枱澰捥豵匶塬鵗䞂䦵腙㣴呉魶涳嚬糬箸蹟縦苡兩尩糭玄婮萗侩槾奸䈲䡸懒郡嫮煼罂糺亂婟嗾麲㽚趫阏㛂妞贌豿䞝爇选㿂掺㔈酻漬值袑诧勠靹伕猢犎䱐忴起麕㴎备釆嫛䄹郬疴铙駆弙蝱暒熛芺㜲唚䯈㒫㽲粷殥轮茥䵹鳢濓㵀肰訡妟㪺㑡胒䨧闂䃫㒽㤅礵让筣纖袤㨆㕮光㻄㖲䔘贰䝈㔧寑铧碘揷硗瀉甂躲暗菃錛挎蒛徴毫蔉鯇戶銱咞㺐佶匡騐鸠搚夑缓綨蠟坵耀郷窓粣晐楖荶滣穃稽㚷詷郔団䡎藱窷妆呒俷㪈籷秖麁讲㠨誋厰緯荭臭迌蜩骸槌蒽阢侍賄鮈獙騦堻絎鮦梪耙凰䱦䥦罡蘽㭍簵䤓殫质垶䭒鹿炃炴卖瓟曮䜁䧤少蓅筂潰吸醟㯵堛䁌贃塯疰淨ꀸ佔躵㚁悫䤀没匰礼鹀鯍牐捻㘉譯䴎妥馜杋淸齎梾䈂㮌爃㥁芝䤞䎉䞂䟟鎱螎㐱䷞翌铘埐沐荮昵躸傁檦紭暃啞撂癯断窶雖烑徝叄挖嚴恳糽侑貂㮎飚隌裞詷圷䇳䉐聏恌蛲脑髧墎弦ꁶ蕃剭潑戕灖瘡馋薢曶㠉蛬䢺此蟕藷葡猢䵹汨饇蛥焎璚劺吰蚄迎黋降甪症䥄葅殑皡蟚䡝㪙䋕氠鋶瞟㓜世䄿羴垹呾助諀䊒圤㘕㹁覒䈽㓧ꃛ䱢訍瘚顎虶㣿蝟壐鈛馦䁡韟谗塐凷䲆羪灸绨㶉䮵㞒痹麷蠽絡錉㓞玦砘䃘僧㝡迓瓔乯獂蟦斝鐜衪䂀殖性鎃澅觓啴嶼鳻鉏餗穝倝饩鋯竒凝巔嬂麽靴䁌搮䆉䟩凩艤呣濸䶖毢酛㱋違布㢝钹㶟䖯劷埻璲犿挎鄤㒓爄姅斖簵祮焾縰瞴嵙递綔㡇硸㵹殽漦甡㞐铽铑衣蜬媾雒腏鉚饙䅸緓辐㫪睗䟹㼆蚄蹞鄺沜㻙䡹㱡薵桮軚礠肥聋榁燻熗僯潲㒈囌絔怋ꀞ瑆㠍檒䒵肠䇑覐殘慇睌逪篌直䥣儱鞦捣鏿酄捕掘跆ꀯ鐦膅腄賜肖伂嬙墾韤䠆萙棱坥㽛㤮膄蔖䣼蘎䚣嶹䂽屛㕖爲鰝濗蓘趻铸㤲㐕㾉灣猊帨霏徝渿又廔㦳凊丳䕬嶨䒎珏乵猇皲痩钆哗䋜䇕嘩嵃䳛圎箭䤡阼稀溃楃湛㘨捕謜莋淃㜢饡楠䝺燰紬雨缛琳䏦搜㮊閄農㰴鷫粳詶葘䥒姟霋㕰擵䚈安䭗䜟泓䠧訧㐢䬟葄忱郶瓠旹棑鮆蘕约鯓覺䊡嫈呼癀䧠猈㴤埦魧收橻跋㒱鈸驩掾㩕镄㜥㰩覟趸㵮䋰诨鷀㥁趴䷩卻誎詨筹脁䕲僢䦷龠侖ꃮ禰璤䙏㑆㣅熢䪑蠶㸰奖賣䧻緎淡恳蘙鈩旌蒍哢餥锑癗逆稐㞱厊鬤㻹㶜肉狗侨珓課妀ꂎ钂䰤䕏簎腅茴閚疌迊様柮禰嬩啧诠㼄透硾鷞皴覬皧滏㠕組犟譓誉癓叠刟哲闸縧忑䕇烿挛耗娝璩魁荿趷鸳蜦幰㘢餚蚰玷盷祣鼉嗋瑕涂庝籀蘦豗仺桓缤㦑燍㱍䯟㟲奴呱䤁闁筟酑鹰㻦姣袣鍀狱徵锚嚐舉䃻䗩棖銓㵵过棂诣䱨眐鐵㹜䒖䰜胼䐭诽婸娷沜䬙皋棜隲㲕飷澕䦶絑塾岭䌑歌諱扰衜瞻袬㨩纇轐㕼稡䡒㖬潔㞗抧坄㻹螜㣧拁核㤥杉桪茊澉秪兪毣㟣鰪槧㰟鷇曶涳㺜勜鮄頃膭蠓饿鶝㬋救㕿銫械嫍贐谮俇鉪轹㠇昭㲽瀕晐㥹滮粶怩㪂喴监㹁熡䫜㷱司㶱䑆惒揙堀崖䛮棳薆䷚鵤簜鷦再谾示隮㯁㙌ꁣ䆁粗㹳櫣譾鲲莺嵞埮咏蟻垛菆敛陉䷄懣焽䗙颙拾ꁼ鍣岕鸰蓰䉛㻼廣園鼚麿發羌猳匉炿衫䬀㝺䩱矓瑇㢹㺷䢳䉧㧯楤騸槮栵儬䶢刻繐薜㪋枖㢔睬昕噉成蚨搩禼逞偃嘴䇈淮铡垟嬘䮰謌柾裨䭢鲆䩭㫍坊悜楥羍㳬齫沵ꃡ爚醫痺䏉嬪宯锺簌涷眆旔柋鹊營狱㭛靟㼲㲈㰃妯㓁䊒㸻齮獙椟統変簨芧䐁異夯㴦璯嗭楢飤羘刜鰯销茲䴲禝弣懺釔䊴巆㭭劣善偰眓康瀶幽ꂫ瘇磔ꁻ嗁㢏跚堔蒞椳欟䙰鲱嵚褏摨㢙㭬烢涤乯憊郩甐嫺厶蠒榴衕湥鑳禦樍嘽埝櫴爥鲶帵甎鐆㚉匮糹䤯浆䎞哧楙沑憫老琕鍣忩逽煀澭䌗钵庫霟鿰㝼垗坱饛袐㲇錰衆躽㡘屫熻惥蓻匽庡㖁䪺䏣鞌螝戅秛䙗䇌䮆㿜㵋䱟䴅藹㲾齁冟忰乆㛋鶮嗀墿㮎騶袇䤪妃厇㵆䢁奒遽赩鈿仭豺臯収毽灬龊撀觻瞨伕㾧䭻豃䤝䵕荟烼靔雨䬮昤䐶槙䥩娷噕鲳瑘觟㩔鋵㺪痓䕅㗻㠖㜂删嗄麨覔弢縚䶶輪鷠棈㷱匐辣仺劝棨䞤賿鞦棎殓揦桓鸟盉缤鳳佸殱䙗挬䥪矯捪䴥楉杣婓塩繅䬮敞旓蒨鎎謬勎苌榉噓烦䑤窊雽㯚穷㗸鸴霹䊫呢胲暇呦弓蓂樚寎扊记揔囬冹㩼艐橁勤㧨窅ꂳ毗鶹襯茓纥䖳䓯䰜㹀広倍紁萬枿㥙昼忚琨䆞埜ꁺ緩缗涗圴烜㦧彂韣袀觬蚋蓫鷕錝㰣凈箱璂䮭摋鎉茺貘葐黠䶲㘾屃䪉䙍鼦褧閒㚲矑陴踼鐾怅薵㡧鸀沓䛬菍穹肌砿庫㕘罝鵥㝠詄稻闍諻祓仧瑜䱫䬎嘌䃼蒹澒㬳罁䵋羗硈㿴䅍秩㶭喿艛偹醤貆揍㘥蓜譭劶蹄皟䦲㫵疮䲎庞羭虻齧艗剦ꂮ濡哧鸵欕㨸卺䯐掄橥煽还麍㕋嬰鴪䈍䫭㭰蔒媙边䲾㗧妛滿初鲽偵銚篪琐語莻頞䖿䭳庎㵶阂灍登缌挒㱅薻谖暹䃍栻岗濞钅坹崾萜礜䕍陻蕣僵酐坸㢠㠄ꂭ鬜誅魥彽ꂯ妟仙谧妘旂㖔獆㰼鄝傼卭亹㒬鏃櫂央諩试漤䤧㴥钮必蓺龾僱简㝖毮侜畂偙㽏枋蠽巖噓翏勥吗软厽䛜脭䋋鏏鄊圇箐庣暵竤㒺䒼祕鳷蒶砢㹱斩楶㺳䭣趸锐䎐曰惻薗汒蠺䱛鄃䃚歱欟櫛喭犙齷摌㑒僭綉鏀㴞錃驐昂襸搳藿蕜转邟蜀趠魗僸狌梪榡䁧饲㵴突䩎橳胎嫒隐盷ꀫ㲅餬僛峼九䢃䗁癀笧㝧摷曵遮隻嚛伃嚹偧鐴爅怌雑诒㮇馺㯅璣晭㭂麏䌙凤嗐涖嗿橏罁ꁘ羏䀲燋父燄窳㭣瘆扬㣑鋊酄㲧犍捁芑淊璟瀸䆯嵷銎䎭绍㔪㙓疃璸築诜鮝翬駿賙汛㡡難礷拤顏儰蕋鮳㨡擿甲鏴脪妍㶍鄮㝓朲侯糤㘟鞃鈉忰䰜陮澵㪢秅甌外顡郖䙙藻谦ꀋ稯侶檥䴲匒倦赍箄赟嵦殜驇塅銚嶸萪堆崺䴰顏堈䦼矢㐵閝蘬萯㫢鯜鱴䇥侂䔟幥蕧崉疎䡪䞖穂叄鈳㦶郄獇譗璏錰髍㣩铝鎫樀區觙暒毺雒垍片嬐㪕耱嫿蠳赚蹟䊖蔋癋蜧牿凿羷钮䬎䂤冨戸沑䩵閥鑧㷓㰼瀒嚥鮑䚀萌䕰舔竐㠭轪䄯簹䌵頌䠧邱狌捤贑譅孓束泣發曊㻦灘禞斗些恵謣襮州腶靌呃填尠臩鼅奮腛釂砷罾纽䜁㻦鈥龋従㦼䑔㶙鷐嬨徐䢚䅨䕻艽甐嚡裉趎槙謝櫸牺脮䋆桛彇皤㕞齤粟虡豿砫彤譅厄紜飞㾆迦膧壥懗婲鄄㰤䥄嗚翾擤䈧川幙嚱嘚佭蚺酘䧍圛矓瘄煺蒔帄簡挃徽椝鲰倮蟙擓浚鍝栅棠磬穇䶎濉餱坤襶勢蓵疸蝚腎閽壄昏丨闾硦㻑嶤貚䍡娄䖚綅嵎㗑㱌祾鯪頉ꃜ鶡ꂾ紡㼫妲邿祽㭔愯斒鿈顙页嬲升髀㢬㞩㥯鴦壓䥮䨫䌮绻㠄鎹繎鑯簌㸢蓪护䷨碦㡊䬯黊諙胰䭒髺愿恇㩉䙆淗㐿䤹淜帧揻䙨㔾䰤焹鄦㵀森廔㱙呡箝虨稤鞂馼㔳腄瘘鯀㣆巣纏挅葲龭協鵌浲虝䞏鲥楽鹯畬ꀠ鎴㴆秤彚咈欙䕮魞䌼睅济宱傀芍䷺璴骰丨䵶劸嫇軡辳䄐淚讷䛗㼊㶿鵛繚䪺䅸玮艚崎苟潓ꂦ丱䉌䌆艈傅䎹㵏僐逛耸㿾忡䱿㭷撍䁶槜汉繊ꄈ胁㟛癏澞鴟䒄斲矠藯胬致䖄浖絰玙复䣴竧朻咍䄹囝埿卽唡朄淶昝广職蛰錬䰠坵嫫冩䰼撟䦠䖗鏗溬釂帾䧤軿䁴硒杰夯遐捓逄乞悈舡廎灅䮩繫壸脋㲰㛭髧㲹懽䡟绽摅狔嚭鮣跭㫟娨銵杄驣膮嵟肔ꂅ囆郜匣鉷靘齱黤烣觽堊㘌铽曳抁嚟莛篸銻河瞵龠㾬缃粌䣁仰䩋潻㧔䜃黾泿尿㭺鮚翌鎨䓂楙㩂餏屯奘䏇畚鼏㵞鰆嚨蝄谾䁥淆㝴柁䯜灴䖠苧鴮秺頌㷕㤸墅跰㢣陊汙㠴獦茽㦁ꃥ㛨鲪弿䱟濾聦蕠㗫濋轌足姽䫯葊㭠鯮焵䫖璧㭟弣ꃴ䐉慈猋㽴㧜按諷撐鞋㱐嚠鲘賛棓减䁨镊嫖㣥頵巑ꃪ绀普曺錆ꂔ䍛悎裊啨鍜檉㩛圯坶㜺沃邏䑗曰嫴畻烳䬊诰㿣㴡飹鹪礃鳟䓶鱒㝎銵驡蔳饴䶘孹鞎㥒㪹狏陚㢮涙煾廣筚䃷櫂爕鎺䀃稈堅嘁梇宋ꁹ祰䍾䊖鬮棴螠鴯竽斈酱铫薏譔秘簮恍脡莝樖馕辱䈧飂厖刜覑㲝堶挓檚蟹嗸畴肴買窄䬕馫㜤㐟嬵䴍镞槫㗗錔䏍涰䏘唁畲闄鑕呖聰下噟劕䶵䋈䕤䟋騂钓瓧䡧票斋樷㧄栲禛鄴旭硖超惝䟥惣瀣㦺丧㞃氵愱乚悔冕揎锅俒鎃澐䂉哈䱗彩橗僁札䰵訦啽㚯矇鶒䵙腾燷潊鍸榆䍯暤闈处亡鉱䢴䋎綫騣蜞撛筪鐇怄趘帍騝㭗㴮僶䶃鏲顮爳䂶垃术柭釜摐䌑㙱犮絍屚溛騳糇懄媡㪓䭨醳式顋䬞爫慩縮困儥糒ꃪ綶嫹熄笗萇坎盞釦䢥弼鷇礏搣絣㽖纉审垴甋纂儊塿業蚄膫霹齵癸犥蕦䝘佦䀧壹尦确䭄黣亾痋谚颻招䙡膭䁮蟠覹灌蔍襽嗁䚧蟷鿊䣳㲇欠祬㢨㽡趱瑡阋汶筐涶泛㧯腖伇糳蕍岬媤鬰堧擡愩鶊骟㠓椊鸟跖䄄舔栳囤煅畗絃袸䩧箍鍟鏾摤㯰锣璧鼺瀷伻晴誧藻黌笼㽿佥䐴贛莣竓錛逓橯晎辕䭯㿷岁蜃囗褿瓘蠍执誔䯅薅阤躦岯爐纊壆蟱烛殠螶趧䬞饫儲瘼炞㠹鋨䛮戼蹃齮賦亲驹硚鳃箾䧹喈剒熱婩䎼蒲谿軐䡏䁜悃獦㑇偬虙蘅減籰庿刑呣唺冣䊋譋澴檘毵忦埵湤杝鋄䳺焱酆岿僤旎吘㷜舍䨒赠䝹蕆䀑㢃㺞炇蘜臵䭢镯㪮鞵鬑哨茩腛汉艣巐智㱹蜅仺娹釀㛏昈䌈贯閑领职㲶樷䂩醗槞茉辏愭搣䴭鍑枧宋螻懎勡箕鐖沃負䝙銒踂枡䷠垦䒮夾踜䝡㕒摣嚑殧䀓ꂄ硳㐷拑晷逬騅锰莩湟谀畧宒鹎猋㬲㼫毄諧嵨㘛㻉㪾䰲乽釪䓈恝垟願㡝永頩圎䍴鴠绀厤任嶢㠬彼䚏榚眡㝟绁鍗謊筚喱濫䔡畛䭶謒丠蠚圍㴇攊䟵㭓泡㾻㥀翞䂷窬㹴桄諚攠烈枦鑞珖瘣䭋鋸㻠㨁踮豦殸辝䊰葐䴿掰廞㬾蟵掠紿孺㲏骓炼腡㵤萯苢珗殷兴䠝䮜㫧咁䠖嗜㒻隒狐啪䂂㿉鞊䏜㰊䗢鱬杊逑総旾腳礂執䑳㹖裡釶糸舡嵔䩬襺胣棁輺䂗秇脱擇赵艟䝭晧莝記絹讛䶅犣䈥剃绳㟳蘅言紒鳏鐯㼀富稔䪘娺凤廎稶熄䇰䂒䆻嚥餸唳㕣䫬㳚峴頪棌啚潭㽀迴剷想䯭麄呜厑碴䇚芸緋䎱濬鳇㔭頡䛳銭巵辪夻憻䆞聡襇咐溽趗樫顝䞭㶤勧陖粍蝼邲煁呑䴩瀨泉槷胋炷㹭憅韀卧彻塔㛩䴇廷鑹䨩掭搊駞吮噤盰亡淋纞惮濙竺喉嗵藶叩鉚蛃鍆䪖垛䬇秹䐣韤隚䢾冰渗脤潇䤰睟鹻㽲蘿駔讪蕥莽榘㪺锏莆墽绁㿖歫㯃夷珽騄䥇婞愐釞獪剁剺供誚䳩豯佅杣焫叧㽶彥踩耊㤗薭熊室祫孓懸䍩䈇甯还耓磾蕩瞰掐寖櫪识㔝彋硫諮轺臞訔璌䏈䗹ꀔ䛀㶐傷嬐窪豞贽祂嚨疩剎医㡥绪伆樰篗惴赀氇䘏錣趺煠㶭䞱㶵殱囃䕹悜䈌浧纐幛詸炯膍吟锉㔒汳囋靏劲㶇偆黧统嬸䝚瘇䂙嘸㪈䶄纖㐒昢殦晼镞淦綌䗝嗟犚肧醣㒤西㵐萘㫞朊䫽仚運鰣睢暻煩宯貿墝衄ꀨ咩緈朘倿樠䀨軫鰩㢶䙃氬ꃜ㮡㖨璢棃聉顴恆侕擻㤏㾛艨蜇晊錚䰷䆍氉䠮騫錙䰺蘁烒闡魬鄛座䂁䬾竛禋㕃㥞挛袂邙嗐ꀂ愔乲剉蠿馩嬅潮裭靂蹷挶榜诌煱苈㹾碿嶄娺莜咺㐠逛烃䯋䀔銠袌齚䦳䴇筀繈涟飣鱚䘱饕敵蒮灃䨮䐌贕矜貪寄样猖豩㹶孀晽梽ꁩ煎邰砘輥䀍晵弜楙棵崔镜䠟妈虪㸽瘸寮拹膄䲨㩷㟝皝䆋揑瓝䟫柯讬皥竷撱㳉蒀錰檒阓驦㢫谗僔郳駵芮啋珻䌔閱䃎誏藚垽懤黸豱企婩埵悖膉䶏娔㕁爱猙䲬㭼降繝衃顧舒誾嶁廂䁋摪琘碕䜏雜徼衿藝血伺幍唳㓈墿誱筸锤鿕桡种䢪铴ꃱ䏗懺詉䁸曨髌澞羊啕袼娍䦡朩剋璴㖡喽驴濾齓䏏鋖䳯巪瓽銞械秊㪟砉睴眄甚跸軈銤勃䙷範拯焊袢蓎採礩碫魦䈥桳頸萟䴜惊嗶厛顭灡瑐计㣯鼪䪶睂谑䜼河峃㱒鑱那㫋萠染崝㣍霙忪㕷催ꂮ譁天侻䩬䟀灉椡阝鑕慜䁥鳰燶呹崜投选姨㓚㛲巴䗬纫頂婛䃐廃珶錆㱖煸慿宸贴墭傸闉棦高燫栩䀏汧呤䆰壆蟉趁贳頸忣歉㱪擴窑彾㲖䇉猸矉咨慗䍐脥碌菬㸁韎礙䝲敻潁萱圖ꀁ櫧劷彳䱴靫奷莗埖媼薃䯟䷆劑航刊㦡鍞金韹㴅嶴鯯媡儝蹘ꀇ濺缁湝缋彝毺湎鯈魔㚟婞綧藏㶭鞩啬苝暓䢋皑䅔竣獣旮碒絾涤吱褷醵瘑䣝籩歼䱍闡巾樟龗㾻床誳铌秛湟騊㝔䣮䐎摧䤸浃釓螀节秐䣂䋢搑覀感粎䪟敯渐㗈趟爞襐㷻巇炲眔㫌瘤薩葟纛䡮㽋簌昰搿鷣㓅吩畠燢州丹醛嘗ꀥ菶瑘踮骏白㛘㦭逓脘崦籩鿋䋦盷蒓笐玎跠歫峲髗䳤啴䇗䋺餢豒厭竖齂狠绻謬㖒鉹蓎飵漰澅璨碦轪牤虐䃟㿡䶰㑍䞞蜞齦荨箦晢嬵䝌臋纪蹸帆殦衾呼淈潡夏枽坡䓞砽櫂侬奤湕㤯摉汢嗑度櫕滅䫻匹㮬䃂洂鉅䞎㭌洚鯖䐱関䲀㥙圮疱䰘謹輮蝢牬磔兎䡙窊䫱迶湣㻦靈鸍殂鍒軟㳎臈腻甎㶰瞖揄㙻痶蛪碈襊憻磹鏒燐髺䂬癱黙梨䨋䯾柠釦䨋䔲煻鬍嗠湌ꂹ鳍粳㚾蝯穥劢垎㶨匞柭骇良虙龐厼喣嬠泤䴎秹繵首䜞姭魆簭穳桵瑑䎐诒娏㲩䦹厂䞤媺彝婌誸亄嚏鿳懀謞轭捬賲槽麴煖礃革㭝町㤟却楧凮蔗贉淔跅镳們鶍䜡魕蚵痺㝅岦抾鰄㺕薇酝㺭榧衔繲㕡躂䧉竍㢚㨈揹稄謊䮈皮锔儲奧窨铷叼鯣罹䏹疟䐌䂄壾賆㽨䈔夼䓯埬䤊㫬䀁簢镵绕䇧矀赊鰄缸䚶㗁䶴滔啑硘矹銃捻缟鸳䉏燓忮曘籈欏荶䉯㪤抝䫛满屗饈㯿蠇趋䥦孞茗黱䓌煃喅㻄㝞傎隥蜩鐃䇃起篅垯鯘鏭㹽薅拵琱軄丒㩠缅諉氘䍦竗錺熒䓿䴟鳙臬䚮隂湎璂䛻跰䔞積䱩㝴敞紀欤䥅晌䩲㽛煭㚭敹頎㻴䤦蜀鞕羑鯟碟析嗕蕰恖湝铞艶劾罫娚梥碷綖㒶崙炀㱻滛殲䴔紌桛㞧駰筦枴酘䲓嗃䌳欣卖倳䏭酼䚳崈湻䵦䕒憝䒪辱殫蚑莂㺫楂磸㑮ꁐ瓛䊖䤳剹癿毞尭皒揅䕂貖㹾蓽䥌甈犪貣崺拾箤㔟夙锫㶺僓歔藬虖偺鹊禉呓粭畞㠬撲跗粙䶬傷䆨停迌㴡胨撾誄貲鴸齑隶獋蜎忞䌚ꂬ䳸壱毻噃嗙掐㔨蝝䄁摠呬絞䴇袲㙚䇷舑鼠膟撨鹳碟訊䰁蕖饌䔇霋畲鵁婼㻿孂焅蜙廴柆驻餛姪齖遽謦葜尰昑莌滕艈觛额㧹耺㲱糌椪㷺䜎丹兺嚊撕䮍扌㦌䀌䴅掖㥀䤛療踁酔笗艿荂拝坦鷪浛镖离周駡蓏蛫痙蔒䷵駌㴐䪱䃿倖䃂檫㕣钸摦亳鬳䜃别泹獙㪟梇崃雁鞓谲墿䓒㻷恇融露㨂俥兢幂柷復蟺䦈坏䌕谳㸷剃龆灄憗丱案䇓蟚幑䨧隅魊溛糥倖㻖燄驯唌潰頠醤䢒滾嬘痦麣䌯䷇愦甝瘟菻喂胪擊婈蕽狇䀂㾀泓襵蛥煞㩇圫鳸尼䇖䴍㡮䊓䟝璴卶傪頏絻湦笾阙撃鳏㨶超螵犢㬾崩糚夂㡑㒐仨䃣罴靻樦騍縛渋瓺叹衽ꁨ沕㲮嵉䲣怵称㲖俅擱燇緟硒臭䩑栕峵詧俜䇞嗨袈垿煶餘㱋杮懇箜䕶壬糰䈠髃䙓䳐䚽㥙稻䓈桏拠㜜㿚紂嫮発㢝䥰镴的鉅弴蠨挻郶嚑蒰滪傤㟃鄪韕梾溮敧㑤射栮岬愤䃌駗鄟渺駔習洮邢妊淦奄电錍詛櫌㱷滅鯧艃䧴昘鴳㯠㩂锠䔃廻赯霰旮灦䷼篛账絼䂅并鶷䬃䅣騸宩縇朝悄樴賛僄醣藲曹鉭禟㐇䯑钼㕼蚻倷赢粇瑐矡膢ꁱ暾ꃒ摪近㷣牰姳䯽倵輱鯻賩支跡䮩䈑稥䤿垪䳄茌晚ꃏ貙砨琮籡㗔惥鑊戳䳀帋唶㑠䜻蠡㒎鲄䪛䞁芹帼笅鯃䀀笇鞮㪾瑴䠻驍諙髙竈ꀔ㣝淼䆐緾含沀㰇鏶睁甜蕍准鎭蘳頰郤狍䱽镳颱㛬淹橵莄餶鏤湄ꀪ夘㻐峄慹騿坣㠠罧㕘癜铦蚏縬龯狇肜圭螯䀔䫄䏣塳尴芤肻髳汅輙菘蘓甌骏額歠葦䉒挐榆祼䚓肦松附䤹籀拷续儀㸕㶂㜡螉㮕忚卍㭒䣫㵫鐅杅贾鵂嘠劥䪔饌鑄搗斺钖畬删敧糚锛惥㒦微毶葮鞫嬯蕯嵫渻㞲䦽馫悓筌梩駴魊菤䠮們㝽壪腄錸埿剕臱㷀麄㻺㵪䧽顼䠳㹨艧㹚貱鹊鑭麅鴉冑庿蟿㢭鬚煶矪思㫋稣䏏筼瀳踽袻俭依鮹觑㠃飓唚溤蜣杒躁䬤㟎零䗾絯僩窃鴙䊣賋玠崝疧偨恃䘛㪚椗䜟猵㖼斖㫾奺犆雙䠲丙讼㩞謗邊鬊㤙䖆言䣡覭㟓瞩䔘㱾鴊䐑岲譙赀呌㕠庖漨䛛胙鮎㛵迒㲟ꃏ䯝艴兠固鋟蹴崻鹯螺賣䝿㢋處鳦ꁑ㧽臻憁狭焎関醗湇返鴦圃莂孹ꀥ琵鞊圵墐獷凶㚏皡尝韄樴跡䀰嵛蝂蹜萠絽芙迖㟔鸦䉻丂骰綗丟謵挜㚇㞄䃅㗭侬嬈㽠鴖㮎趛鎅惓税鏷㛦㿄疱槚㜍蚨㯱佃䈀㼍簾闳頦寗䊓瑄䈦諌䙝䌂觫䴗褆每䳖肹晣粬緹痣覈袓鞃寲犔㒱䋎甜蚜䇆䰥劒脷䱡箨龆陓苇皑䕂鐍銃濪䠘鴈䗮䛓澰珫㛛纻适楯饭饥䪵鸹㙇糆茅偿魮匿檪揈敍暊远䘒愃穳涵诰㺠䊵槅㺜弐闀䯁䤴捚稑郠蠋銼焿槵䚥䵴菿䮳㑋䚼偾挊㓘滷賷瀰镈羹㕩赤霹軩炗㟐帗婅䃮輮閮媔鈭榭䕙拮儱髡禯挱㞦榛湤偞頙冪虔斻簤辟氕溵㖊譟鉢薬䫜洎歨䔩巁筌耂圇朌騶甘櫶貘殦楶钀奴㽲鄤悢誌龾尅翱㡟聴暀賮赏氣鯜䭄驨䘧东濥鞭砎㰋諟盳蓏閳鈑剭汕賠附汩驃湒終䳽瀄滍衏嫭晭㤢欼咺錞蝓诟糅義哌砞觘兙驰嘨驕㤝啭爞儐紽㾺痾疰䏪淖曅幟妌䯦蚫侯伾㛞㣦銺䞿抵腜檖浯䑽掴谍饑耮䁅蝂艄瘭笻䜩㻹弜嶖奮鿥棈虛趢蝤諚吋蓀秌嶫䮄㲓災媐盞瑠呿苈阺殝旮䑉指摢驞账佲蜢音壶資絡叔踬㸤涑討眂榬婟塦崏練牬燢犮㽍汶蔌臇使䩡癵绑渪䬛捳礂娺峠溌蔕葄鸜榏婀闕峄㗘猏趕ꁋ稙䳦䋛㒑綔猄涬䫛篜㺹䎃爜冩㜘叟瘳䴧圷誴圜須狜鎻䍬実棢䯶蕽砭拰罄碆䃉逼蟄壖讙镸㴉蕃㐦暋蘅㸮妱簱㧏㖿䀌獌籧朷捻膸野甉缂㔙䆣㣟圈㢫渘㖄㩌䌚挻㞃䫕硘閷癱鎯徶妎北䁽䦬牟鋮䉗惣䖪炻旍伷売粥筂饨嗖餧階嫍颀䋃彗䍋爙錱㹭惟汸唸溩黌啔鸼誋峚黷覘怕鋄䗔穛鮭锁謼紇䋸淔侎賣䲈欉㑍嶏蠂㝳斗㒵㯾䫼阠旃箪娹㪨駖菨刄垣㞎匠慰喘胼揙腍頳胡晼呛羮忋㭦䨆鳾痃弑㒔㗃睆㱢諫犾楣娇䡧瑚㣳杴脵螳芟圞䖠韤㰴久言錆㤂㤞繗槷忂誫难䜷㻏舑獅䪊仆糋䜉讧㐟瀆喺䎫噲熳㚜佘娬䆣孜叫鷥爒㦈䀐螇瀐䯐㝐㼦竧鎬圍騰抄妶㣲ꂲ蠴䝽譗待煉㪩域籡㻅瑈僎踋挍禤鞿䜮㫱㞖栴䮫䥆呎㟛鞓蹍䳂澋隧寚聠藻㞣施㸆莹蟔䮓翇枢镍䋹㣃桎齻蟞鵚捡ꃨ焕棽㮡眷丞㒐菮倸㙓鿎琡譶那繙沱魻扎䭙颊莗佗银㐍驘儣绅㮡苍隨啁溿䃬峿靨蕈磸䖗蛷㒽啵磱顠㹓须暵䦏籦荵覛䂣蔆酙帕崕怡韱㦕靠䣆鯎甥挭沸覝鍹鿃疋脻鍽峜頠䲩鑈軈擞秔䌾靨䀩規䶌韇䓔閞䂋㦒䂑㿇傤呃荗韥諸菊氕㠪䟂偓禝䏻鯮峏廀蠃淀末咇巡腯䱵檫䉦㝥䂯錅踍睫妙佲裺罞䴬骔桁籲㡗䧢矮獇㢏豄魹砗禫泇櫎㳏踸凔棛龭㳜躭徳泈䦕敓龊啯轟勬堄鮌㾤竍䚞䋐淤譸跈塸傰襙䮡莞䕎㲊䎯鸨絗肠哲訅氱䙇鯴癶稏璺輪铪䩑庶髭䯧颃陻抧凱䢏㞼㔛櫤性讈亼㸣湝鼺䩄饶䷳瞫鵪斓噐煨㾧淉橫趋联惈麊莇㧨䴮怰靁䡄殃哊鋉堧色䏗鮂阼曇䫧鞙䫩獔鬙劼纛䃷檨櫹剌糓咬鎼丫鸔鲽禘愤棆兵䖷邕雗僙總刂鶹鋦䱀䣯扑嘰鯨迒駐暪悚菒㵜䇝嚌逤䂥鯆藬续痻腣㑜癐诤禎揜鱞焀陵媩蠑龪溶獁䶝朥旪刄䖏箱䁋䳒巔諆厔㺽井魱渴䗩藱䑏㝆䜑惤㦛䫻楬湲鹀蝢荧廵谵愿鵵韸陾䕚瞍鞋牕棥佲狸䴫鐑匰薠謆䱸琸㶁㚊篖姉叒權葸ꂓ㮙韁暘小唤恹忶誄悦餽㽦蹢儒鋑趡䕱邠㹅䴖薝驏侻啸䏓馨氙娩崕秧玧洦攘ꃙ鈮螉概辵娝穢㡮坩醕單叿螈恁鼿茨䲹舣汵鯄呛系說塊涷䁩䝸鱀䐭毰儍钡苺㴍拦譫怉揫鋏篣䐨壳超這鴘爣盥憑瞤䍹㖽艗凍伽选奮癚奼䧄鴈腄㭼鰙䕭彳睯緃髨潁厄莲砂䑐㽡溁褏史㩰䳫魄呾暆㽖滃庠嘚妒癐餓邯劄䩅彉軃擢佸䶮䳽咣㹇峙逜剝䈼嵞芇镉宆㵅栮曎螱槦䍗榛榫䈵共枇郍谎蚆㤘頭㠽獒餫齨尝瞎錓槧魜苒煭㹡喜郪鄮㧒臵䔃㴒跅忛遺襗抦蕦嵙覔裷玫䔭悂彴䐡诧诱傻趰襴稳䚁嘘线偈魡怡劭卦㸈㬛䴪鉪抛䪞㡇挤懏姡炨濸嬣澮闐䂓兹巴蝩婜礧蓻鼝氒咮禺䙺䆽隇菎曆㞏懏冮捛絏蔕養演琟餍鯖㾠㫞䥿茫䔂榹婾籫少赽頱䩄咐ꃄ絸㺲疛伆痺椰進覿睗㖝彭热舨炕鰪䢏㛚玚䥬诸衂飸龳䣱紛㸒蓞㙻稅窝釾䬬㢡䵷㴃鼶ꄄ朹嶷憜幵蛋䲦䷆ꀟ㔹农䌌舰鎵溫餂㯺蟹艹㭞陵䍫灥悞蓢䔤崐䉐㡳㚅爅痟蝕㸹㽤趔㓢執㜴爉嚐腩興捷芈萱禀䲮鋒䈧婑隲醾捠齭爵渝琗聆敤鮕蟕㡭ꀚ垓䰂绲鑵蹜鼟磭撟落疌勥韧荶鑵餎杺䀕櫾䞪鹘趞躲磴穳脨㠬蟐䁑仼侌唇騦憅璵晄颞嗹䈣搗穀䵮汪咫蠍䏘唉溰䪓秒䚷蒨炣䧡逵嗆愭斟駺鮿鿹葎蘥鸤譨癴醙㤰鎢䐓嘡烍栨㸼悗峴媊鲍㦸徻浴牁孧䡸瞠㠨丘郑螇庛㹮鏊彯胨蘙撾䲩㐩貿圿俿牭诈勀䊦剬槛闶娛ꀧ鑾蛁氕荘臵蔿饥㥣述鼇䧪椆加犼蓔羣愙科躳憌粃誔㲄阰狨祣耂羞䦞塟䢚䨁鏀胪鮱㮏譎肟偭鷦挢捋騛庣㗓䩢訍篜㐧嫄盝爆塏堄㸲戹䃠鹲慸䀖㗱翻怅粲倬艶贊鹠瓒䒸饔龏嬡僼涹酀㲯䥁翫鎠嗂㹾鶑姧馾蜸慣蠯䰏峿蛳講忎电蟞勔䷨茪礯㑳鋫騠筧癈䔧旗甭六橇帊镱䢵呌遥劣㚿㯖戢㔨䏭䉽㒰嚿嫃䨜糆叏過䁀蒸育街捑憹峳憴繉缹衵媾錅潹魚蛉囧鷝匟箬媜详聠ꃽ揧鑳惆鯦箕浚蓝绮鱱䠡呼頷伌㒫㩻盰烤鸊韏儁豟惞燹㽄颯閃楟芄嚧ꂄ㱓跑曏戯寶㜰聕耭睾景㺴噛偉䧺茥起拘薖跻㻿鷎㶸揨罽莈濯鮖㧛辱䏳歭敕㙇㧲蓛侲顜擘甎䳠逢嶨䞅敤䒆豃稯鮕啞讅偸佻㪻厠抬翲呓㱣蜉錣鉏慽高㕽憠謬闶㼏欙脈碂槼繿恌俇鸀䲱圢䳟獻綯㡗鸋袍瞦綘眪䁒䳋赡鴿譊歱㛛飈峤䖕䍲奟洃媂䱮螯车鲥鉆䢶䤋㸟偙傚禪歓翥掚䰶䡽䇲審覞些䣋㿗鹭瞏魌旒犾澶途㼏㖼柶䮘喅璒筎沠㕳龆饺縼疣㗲䣠孙噰蛂茋犐萁䱲腒篊差蒑噄ꃇ膷磼䈉䏋迁鎯濥闡趂䬇椿䠅搆䳖㚒嶷扪秀㹍鿧訟䇱䦫砼垆喇鸛䮪縺喸諅攉䨠㧔廝蒴瀒芬箇嵼㺱秒踎拜奫䷤綈俇娷荖鮀檿閮杦嫅哳溕馩橰烦衐螋輌釈瞺遍嗇輲䔸膶鲠晷瞫謔薼熸塄㐳寐蘰宁癜㺽摤䶫洹桠㤇峺臏蛙酤偺嶃洟鹉䜒镰师揑舎䶃䌉熖桫曲瓕覎餅厙㧍㮙彴羖豲庞郏籓饁俱犵半褹鞠幠姪瀀熓㭧醫琺㷱鶢柔鍛陈䑣厲找虅䥸尰抑㼨顎秕䧻夢鈯債伞镂拖逩汐琔仰尃䐉嗺䋘䄑校㠌违㰛䉧竸釫蜸唒玙撴艍䦝皏綃䬙膦楳䢁茸仺蓓鐐㷠萾䞬盏庎黤但茐痐蓮䪋狂蜊潠㵧繯倹愪洪緝䍴㠠颊腃㯷㶭鹠梵䫑湮捳㶫㫠桰奦䷆猪甫燕砙楎啡䰣觙敇馗辈較馬匘秥婣随諕呾冴䦺滭朦䲞㤅㧨䎵塬䢆浣觸醓伟鑮諿瘳庍諵鮡鳺屑捆蜮迺歴䇤閅钲羞韺駼㠋睾䘼㿮螠䠍矶䊚芣柮肐蜺䁕牍輕秲袎械舖㜿籀䄥䪮㟗䵭彮弯嶧沓邥㡳焈苶蠌墒抰鼞邙祳䨷叴锬兰岌逤䃝㣟䛩琈隶落紶圻绶扺䣊硊铄㕩聢赽脬忘筽䌸挭赳䲩蜲砤䘶鮖緝脟歩䥹嗏斒䆵瀰螝䙌膒㽽觇痔齃㽏䎲銫㠼辵棢閇㰛殧㙎害骟氚漧侺㢡瑺䐛㽺茌證圢犇䳦滧緄驶裕胗㲄詓姒䮤薞䏘鄥筨䓫苧魎佡栣嗸醝ꀁ㼂厰鈉嵫䖡蓢炾輛母䖨懰韠詹㜚咝簻蔚㭒䊽䐑㭹邥輙溟叿瞏衙篢斞菨偗絠滀麓㗑獖㧘泬髱旱栴斝妻㐾勳䡧轣㕫嶵菹哑陥㩽寃䃲彵捹䭅偁癧歅逃登䧥䮥㾴櫮鲟剙拲麅慒黩誹縚也櫇儌仢骼眾䌬図聋ꂾ釚穎泎讟餫㵂䒡煷䔲附䨸驇獠磦䶏䜶崾䬅鲔贼鸋旋睹版㧽䋚䖕赚颡䳽餌宔湂筃抒俊憦猻ꃆ槴啛镵䋏㶋㡭埿鲬脮鹪䗻㨈袸哭褔辂拪澤諨坿鍓猬澚謓斂㞤㩻譟晫囝璉䞁晎瞔涍訚抓樦庙㘜寣諻蜩仟賂䐃騶飥获裑从矗塝怨䍀徐园堄鎖䐞榴湲詚篈槖瓻䢝园㸕訣腝霭䓿闐区鰲簏銷䵢芦鶉铨唚蠧穔䴜䤲颩宾駢㦠懗栤䊅輋盍鐫骇叚繏鉲挵褀桔揥夀籅詐蘨鉋咊猓絪蚡舟阗嵍主倔鞪跡凊鷝齷樬淑琒銽窛蛊䔱䭢民䃏蒅罸詪䃝荗諷蠕㡍䮟䶠搲䯠舷箌锺儰穑饾媰禆㛪砂瞐尫汤䐟儆臛怾㤨䂐孍汌壂呚㼎卍髪蕂菿澃璟兜ꃄ焀刞耞鑡䟺泲勮㵀顙蕨陵撜毴昷䘞楄洴䞯怇距楗鎈莿膓砻凵頵擲慷撄忨悛㝠㫭誃鸿刄芣䣦䍬㗅稴煬珴奎蓊梐犸醄啣帽鳥猰輞夃珅鎩涿賂堪䞩涛頂靛捵㡺疫䣉㽉芗㗨聯響镉婼㖶瑔ꀫ撧犟穑塊㸡複迸墢蹬㧤㖲疴鰢櫎㽎㞜蛃韝逢磢㐲譱訤摩㸕栀廧鷯匼硭嫂瓈闱䈶䓁鹼闽胫锥誼欷嫻庲鶨扝蠦䢉侣秡䧝㪨臲䶨䲟嵎珌扌䮛跜鲒垢堰踗焴頞扪驻䐴熘谤葲髛㛔璈槶昴梱䝴䉒必䇜磜鶮颋眦籘跠杊輸鶼撼蓎謣䖑婐纔齵鯆䬥绮㹺憁华藭蝖䣫䪱忻䱨籋掦哪娉歏璮淢雪串軻奜碡嫂琥䪧焈恫伩㻣困氏鈆㞁櫎莉硩砺㟘駃歑艩巋唿䠦茈耮鬗晐铯䴃㶌諝痥䲓顴聇沱雩ꃧ踇砕頾䫷䨗鯙蕹盁㪙峁繆筸䏢妊濉寴彪縼她諣杅云讂ꃐ㩻犜嘼揁吒䘳桼䄔怇蒂煤㬿萪愸釈飨攠輬矟䰗融榧鼥椢纨塺可縀㢛歊䢴捞陖㜶艿儌卮檎䮄㑯榢噔痗憻䀌䭖瀧渙漳偁疬棘这烆泒乼獥鬰鸘飑巳苎儑㳡麀誉昱瓢蒷鞬褉洪㻪譄儙淥篷㩆翅蔶麔墦柁载ꃝ鰾石騂貒猛褵旓槧駯鷴犖闅亏竊輠聻剴㱃眮钔燞婕拮摃胕圡䔭暰璸缙熋酫䐵琌刈渣殻觨䍳䧧蔑凩鴝糺栦责靓俼䪐醱諁瞗䎾㑖㘉膴䪈塯剹俍飃䡑榜嚄嚼硜䳛惻傀臝譻惪趃稔腗峸鱞嗺䘜踿䏞摇嫒馭粛㤳䌟傐硂䉶㼛㱡㖆覉蕰锬㑣丩衖铻镫边魯㾪㬖恧末豬韤軻ꀑ壵泟臌錂鑷轒蚥䊊鍨轧緋覡尣铐犉韺痎盂蔸㬭䜟忾羘莚茢雕飱藗㯤䒠阣疒哲叔寧诘晊䡜隣殘䴛劽垝灕鵶㙚埳婬垚千㑥㐦臵橗硔鑊鴘䯯囵䑐敞龆弒㦀師瞚䒀蛞䜁㾹㑕閃鼚尒㳞忐䳋䪉紩绽厳痪脮喤駇䞶幜瘓栗佊譬墓芩瓦垅嵙姟䐣孋竫镪㝵廰㸩䚕䉀昝縙豮龣䝽簥璤貏㦁僪隘姣剌吧䘾齐桧鐋痳砮䫤昍铝庖繛邴缂䆒梠秧㻍隧挭墰㼚麴睋䤰偲㺪嶡氺臶窼倏蘵䶼憡䢥㢼諁䋕䝶洲㟽鯗鮨㼀胣鋴䱒矩枯菧幹駡匳櫰戻渃疭禒怊龩举饙螾䌗鏓玛竘鋻纷涜㼦鏻狏䢺橺偋觵轺䤹虸悕珄嶤䏯䶑悅法溙樜辐鉥逴楹诠轛斢永髳㼚朌映贐顆㞾潞布㷔諦晎贱彈硡旐㔶蕐䄀蛗鷨朩巼㓯㤺鉴挼弯靜羯懝㪚毺驦厧嵹恃脪纬靷䠔沄鋶䞖䀖嘨䝸涪夗柎瞵㸒朚賿髲携蠐韣楐裧漾輅鰴㢒鐀蠩且椋薃㞝癣䅾尭㨖䂒靇嵕臷䄢買㡖跞槞戺橣瓕㴫磹㦚卄措燍䃈髞卄囑篬㶁耕康蝻鉾䮢钛濓㗃偃觘㣊萅甈岊詒锴㭴廮贓仌滵烰譸㠃悱悻糣胏䰖䅑葶晳㫖驮䬔昁秡捺䣦羗啄雨平紏䐷沐盠堜繷鰹叞䷫粌㭶碮嵑躲祬菗萧䞴迓硛瘮鎄黲劷䁻樓愦䩋㧕优棭輑澦䣐眠䌦䇕縬倜瘩黠筤䫚芦翜魖遁譚镤㞩涃晁遠焺欬综䱸莼㶋琪棝裛鎬䭗候湔䤲姉娕鿔呬䆽暑㻗宸暣㵱葝ꁆ楩談俌紁罳蹺唵㖺翻罽姡㾔仞㞾皿當黜㘶嵝憴多锐漣萹ꂊ纐澏䬖胳䈪橽䔳罯預瀸臍䉻悖芅偾椩磅鋜鄊埕龭艾匀壪謹䖛东藑沉首烇㫋㿺枖棖㦥秳㺊㖖駈聚箔蜓姩䫜鱱奱聍噻蛌卛兦㝧騫氇耔鎮屮誙仲释䛦吓䵍㝊徬羹驛琚颻軃遼菦韣椌顥嵁森㶹肼堜鹡猪欏疩嬎麦鋲椟挄晰秦鋢讦蜃婒畤㡖陞蚗档遧乷肫垏貞㕊䂚注拈鿶坍漆倀滜䒉桰烥機㫅鿄窿愙岐皆龍砒矝郳權槨騲䏌㛢誢硥薔沛䐐䟧鞧沇渒鵏锍鵹鷫森䝊茪擿沖抌沨㴖䘮䜪趛麨顁錮㤇葋昒釗赚䙊滲膊嵣墬朣聴鷍㸸缔亳捲猌烣齪賩楒䐈㓅䓉㲤㸞隼㝨矉觍䘔篑嫰灪㩦欠鮭䛋铨鷨䌜諚砫娙㚡㾥㫦轊絆盞畧潓爥碯簞宙㨿瑃懞塰䞝嵂崣笩㽸壌闗㨂痝䯐扲媹鬪恟傄㬅储怂鋉䞜僟㵡缦䨙㬓弉豔垝戛勡特鬁㿯瘝紵妐㙍犢鮲旎乲䁷覝暬薂躼㡏䢽汪摍愃蠁䨝镱瓮柍䳢诲䘸糁妨寺谥阃㰪璷酵苢巜覅喨紒秋帴灾螺攻鱒主筦擁爻僇䲱㼂飀瀓鮤噓鳓窤㞅孞禧㗂䃂莆䭧揭鯸試幈㒾蜪縸彆䙊荫磐临鐍黁傦靜碘䤁蹞呒鵚敁药贑葖坻峓洩篇鲲良㟹㨳妯礖铵㮇龹攬亃鮖臅拎㓮脾鋛㔗顮䄈䛖隊嗦晾䮦䡔潰䨌㑞叴㳝鑺瓏貪撖㴴臃裄䠖磝鲤䖿贐舍端鞸陊屏䍝㔆㖆餉睷汄營斩克䪖藍咨諶媈钣鋫譌觙䗹䰴銱禟妠溏駛栙緫䎎钺雫稻䇒伀櫍嵖击噕䷥謋鬃揧鶐聈惲㛌蝱橮乗扣飳糓䏛粻艒䭢鼣瘾墓佃褀坁圯躘遾䄘栞梨䂟绷騺䱍䔍潰頒抣殺㜵胪儝槈媸趂䘜謅暦貽磐藖㥦㳶菂踸标毴掫涪䁨掁皉慈緐㓷鲱䵽㧰䖉蕬暻鰲粅扶脹錋却鈔ꀭ賐汩赚䯄鹄髋烝炀庼絖愮粱圽慅淾汱沱虁㸪绿好抠铆充惃鮜鐅㘃㫼籱蕀㾓鳥裭孨捄徯㘻焖鄱扚驱仛攢延惖胶鿡汿壈紆畈准栈䏔㷝㶱ꃼ䀝隗䢛釬饀䓎瓈蚉梂遧辸䱅䏨諡䜍䖋䃛帇龡㚽䏘㮡父撙吣颬剒ꁭ坣䣊䲨狘楥酇惺繭䀅澒眱畻箖躅礑潛骢婚鐣傎鲖曃㥑袵徑䝃呠毚鲻霮䫪菝蠗楰鄉幢㲒薬袰圍濋僩䅶删奨㬤徺髺㖺酔湽嫚輈䣽跠硜癸而麠薱㺿䳋鏊誽喫股儢㥍鹶蓭懱仅㰩孴浳䊨鹈魍醮鳛籮嘝綣勽灣髳邞ꄀ㩀䦁鼨堸ꁂ萊鍿櫄恛民庳韾䞐袩鿽醲㵂述遖檴捊䅒僻靽莙瞐厳拦䀲獍䛇慗䅼䘻戟邟啾諳湅觕賔塥硡碡鋔掛㦃㪎䃙烆泫乲䪴豨溎鳩鹷疩审巵櫉挏鱥袂嫣扲㨻㭝礰䒗捅䩾跿㹒陦聸穾欿ꂕ㖧裤樑姲䖳䔁㷈顫辱骍庈崗橙鶘䱧㕤吵㳐衈迌奲罢赆讆诛䐌熷䴬桀櫭緈㦖閗劈施績䀾沚莃䤼望ꀩ䖀儱銔慴罉赢捙㱱阑慚瘂㤷硌悭飆腉㺂撼璃箼靨㮃牕嬨豊䗔趢㕍躇秎賌巗鏼䩹㼚攐神䁬配豨䔞鴏詵餳肅箖幢豆鼻钚瘝皶㪂滃㔋嚥菦姁䝯䩀㚹詏魭既峝龲轢缟狔鲩迹拁䣟㼺镟桅嵗秙丒蠻䰞聵涻䅀煴羌撪鉯㶧竓柎傗杜懶渷矵湡㔞蠟篓穦山㫜倪褸鲞琧偄斈䝍鎳䊻漗鲚肅㥂㵜㻧㗀䵙焙鉻俫鎴俐䏭咸跷䫖㱖䰄伕䰉䷷提幜皋䙵䠑簜㨆移黸㦼䵣夏鞭迍嗬㤏䷄祌䑔瑠徬鋖摤㷝田陔种殾甯絋驸頛鴔䟫鞮澘悂滩䳐䬴劺禮蜯鎑轤螵锵㢥唳䕘譆㝤䭼刴研㔔瓽廕櫾䦀䠆㕅猭狕珋挊擷秬馵㿏恭垄叉砫毦絅邟㮷䑱浕盿镧嚓苧邘錙擉蹾泜㠾㺭鏼訨㱉釜唵娗扂瑧擑䇫菜䧼鬠䰱镓㺯果㼲鬋颓殦嬟虫汓朋愂鎬笽䢫鍪嬊斀帔瓗馚寋肒玄烊笺燗肝䲳稃镶䍉䀊鑼欤逥划曕㾃醄擘聚侲䟙干欅䊦嚻藃親挴䓺嵧色䆯猝茻邯矇槟摞扥嵳匈籖虅檹埨贫㯋䦅銛䭸䭳媖缒㤘脃屐窦㽺䴷䪠亯漆㴴㚤ꀵ氖㖾淔揈秢惢矘淦檫賅浃憿辖䲝犫琋㭋㴍㮡徚梴懖禴驍颉踦㵲淚䠔屵膌䨊独强哅衸㑸視郐敯飼鉫㧈䬜矕疳珟讑䴼䰤栂㾱樝崁厅墧岢糼㝅䆞㻥楌灢犺缉鹼鸫琒㦈㒓䏃鹑偶桏妸疄靨糖䄇睰奈挞䕙闟㓷㴱姁蛒涯嵏禿噇秬怞鎩韩䨨鍽譋鿟婰紀㝹冦皹川宰㯲糼櫥旦繌犪谊褣槾牦祄鋂歿䬛辺靨䚆慢䨂䣻儯氄䉞颱働㵮纣嚢蒅譿䱃人䣗㛒篐箋苯柼䅴䘶槞庅鶛乏圣陱姌砹瞢鯛盺褆挦铄荖䇖網豛䭵䛲匡隚豛閩筋趐㗗你爣拑坼鳁硢頄䊯镂觍㼸袟嫰䪹择圾鸿偝霃鴙惟縌彄湗厦粭噳鐆躟腾䗄蝢䒿耈毭臑䘔骠隬預袾蓘䦛蠶䧴䰣篝荠慁䀆鿚伟惶硲黎㣾兡臹䍀鑳㤦嬂祮停菷熿郲㠆䱳匧昄縰㯒㳛㺐蜃剋鴌㼿餲齙哱膟䡫嵛䴑㱨蒑㞫筆埉瘟蟞篶鸪眼貓霢静郇㡍堫哳魂䂷趸鉦褳㵰䡪ꃳ震髴瓐躓龁黈赗崶ꃐ刔㧌馳ꂖ傘鶤鶌轡賟树豬㸏崚濧㙀记ꁷ䚯螤嶋蝠扑蕬㩕规些毃糇䢾暣帾䈆戯偲倉玃夌砅飸斓篡芼㒐覠䫊垽詖䄃峏艛䜛丝寧摊䭪夊跟瞢㣙伤學橑㰍鋊虧騥炁絶獸叮䱪開㑠邿㵼掌譯䔴某氲赣㻩鐡榃娩饒䳩恇㔹豜甊葵芎聜鴖焳蒽㾝㑺蓑霗盃駺殡㒁㷌漰㽠幡㠺肌褕㻍䬟靗扼糓峁癍狍夔禚珩洏雷呭趨鿼倈颾鄍㨳键㥖ꃊ轱悶貒棸羯盙拚浧诞䦂貜飩歛埢彫䧰抬希㙩夲沮謎㲇㸔悉遀䇋岙峌熱㵨鐠葇骖㚮叵䐹曨誶砙䲘嗘龥䎽鲴唁磪歚輈炕緛敤䷏䰸校䩌䇲龁謘獽帓诃蚄頂輶熔㫎佻㨯䏫辘䢉䑐䋠鋡湎庆䣏炆肇㿟鏻筳庣擪瓶拪务脩阶謁瓂隍转忯躞析盳誴䳘牸巪寎㢉㲳鐅鄌䙚螛羚汒矣坢瑜茭䦷㑵ꀌ䜢澧䖓鈃僘㢡力墅㔵筞塉䚨琌茇䕾嚇㥢枷䆋昙㦤窴愉榓勋榡骛旺㧐鋳餍撐曨肸䏆䏮㚪鶱畏蕺䰺滰䓬㙌鼍弡皚耒縅菈矼烵颰䪇䂆鱚䏼㝬ꂬ嫖㚒偨鮥朱逞趔屢䗝䥎䍮石䆝㮯䵥叀䰈㹈倶緷蘗㖉媘鏄晰壊米騮识飩㐎启勠墰衧敤豻㣏淵瀭鹃䘈趸㦼锷焻靤鸘舐殲ꁼ漛玕迖匒狺丒䷋氿犔儴笗㫥栅瓜渏䌋埶槫跢洋ꂷ蠄熏秊优丟藽㒚峵宪䗫鞉磋攍瀇躇锒珚旗䱙韃蠸蛆島緎䱳很㩸茾篚蒍鋦儈陌瀡倦唁七浹襝䥍撆趙埻獈怪訌裃狹艜頏䩭跚鉈敂蒘洊'.replace('ꄕ','丶').replace('ꄖ','丿')]for k in range(13)).to_bytes(33427,'little')[:33402],-15)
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
onesrc_data=data_files(onesrc_data,{'/onesrc/0/_/_/_/_/_/_/weights.npz':(0,40216)})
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
	global NamedTuple,possible_moves,rival_distances,territories,usable,FULL_TURN,QUIET_TURN,CLOSE,CRAMPED,DUEL_WIDTH,DUEL_SPACE,DUEL_MEMORY,MELEE_WIDTH,MELEE_SPACE,MELEE_MEMORY,SEALED_SPACE,QUIET_WIDTH,QUIET_MEMORY,QUIET_SPACE,WASTE,MOST_WASTED,Style,choose_style,_tolls_for_waste;from typing import NamedTuple;from solutions.tron.board import possible_moves;from solutions.tron.space import rival_distances,territories,usable;FULL_TURN=.07;QUIET_TURN=.02;CLOSE=13;CRAMPED=28;DUEL_WIDTH=300;DUEL_SPACE=.006;DUEL_MEMORY=.3;MELEE_WIDTH=120;MELEE_SPACE=.02;MELEE_MEMORY=.65;SEALED_SPACE=.05;QUIET_WIDTH=32;QUIET_MEMORY=.3;QUIET_SPACE=.15;WASTE=.15;MOST_WASTED=8
	class Style(NamedTuple):seconds:float;width:int;space:float;memory:float;bystanders:list[int];tolls:tuple[float,...]=(0,0,0,0)
	def choose_style(position):
		_,*rivals=seats=position.living()
		if len(rivals)==1:return Style(FULL_TURN,DUEL_WIDTH,DUEL_SPACE,DUEL_MEMORY,[])
		_,*lands=territories([position.heads[seat]for seat in seats],position.free);distances=rival_distances(position);near=[seat for(rank,seat)in enumerate(distances)if not rank or distances[seat]<=CLOSE];bystanders=[seat for(seat,land)in zip(rivals,lands,strict=True)if seat not in near and land.bit_count()>CRAMPED]
		if near:return Style(FULL_TURN,MELEE_WIDTH,MELEE_SPACE,MELEE_MEMORY,bystanders)
		tolls=_tolls_for_waste(position)
		if bystanders==rivals:return Style(QUIET_TURN,QUIET_WIDTH,QUIET_SPACE,QUIET_MEMORY,bystanders,tolls)
		return Style(FULL_TURN,MELEE_WIDTH,SEALED_SPACE,MELEE_MEMORY,bystanders,tolls)
	def _tolls_for_waste(position):free,moves=position.free,possible_moves(position.heads[position.mover]);bounds=[usable(move,free^move)[0]if move&free else 0 for move in moves];return tuple(WASTE*min(max(bounds)-bound,MOST_WASTED)for bound in bounds)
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
	global count,np,DECIDED,WORTHS,duel_odds,forecast,Lines,ALIVE,CLOCK,FATES,LIVING,SEATS,TURN,legal_moves,movers,pack,play,HEIGHT,WIDTH,possible_moves,PLACE_VALUE,SPITE,BYSTANDER_SPACE,DEATH,DELAY,EASY_DUEL,EASY_SHARE,ROUNDS_UNJUDGED,DEEPEST,SLOWDOWN,_playing,Beam;from itertools import count;import numpy as np;__import__('gridbits.clock');from solutions.tron.arrays.evaluation import DECIDED,WORTHS,duel_odds,forecast;from solutions.tron.arrays.lines import Lines;__import__('solutions.tron.arrays.network');from solutions.tron.arrays.positions import ALIVE,CLOCK,FATES,LIVING,SEATS,TURN,legal_moves,movers,pack,play;from solutions.tron.board import HEIGHT,WIDTH,possible_moves;__import__('solutions.tron.styles');PLACE_VALUE=2.8;SPITE=.2;BYSTANDER_SPACE=.08;DEATH=.5;DELAY=.002;EASY_DUEL=4.;EASY_SHARE=.25;ROUNDS_UNJUDGED=3;DEEPEST=120;SLOWDOWN=1.2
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
		def _prune(self):lines,me=self._lines,self._position.mover;ours=lines.values[:,me];worth=lines.values.T.copy();worth-=SPITE*(ours+worth);worth[me]=ours-np.take(self._style.tolls,lines.openings);lines.prune(worth,self._style.width);self.value=float(lines.values[lines.main,me])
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
	global np,describe,chances,logits,ALIVE,FATES,LIVING,SEATS,TURN,movers,DECIDED,BOARDS_PER_PASS,WORTHS,_SURE_OF,_described,duel_odds,forecast;import numpy as np;from solutions.tron.arrays.features import describe;from solutions.tron.arrays.network import chances,logits;from solutions.tron.arrays.positions import ALIVE,FATES,LIVING,SEATS,TURN,movers;DECIDED=1e2;BOARDS_PER_PASS=1800;WORTHS=np.array([5,2,1,0],np.float32);_SURE_OF=np.eye(SEATS,dtype=np.float32)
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
