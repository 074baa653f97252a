# onesrc tron 3d8323983f
onesrc_data=__import__('zlib').decompress(sum(int.from_bytes(('\x00'*11).join(t[k::13]).encode('utf-16-le'),'little')*27925**k for t in['烬饮䌁堧尌䇻彮辥劎粚㕈漼蒑㴜禜䆥鞉穓酱浔瀈㣋置饖婰擩抺絳浫波栾緁廆䍄鉕捖䆟變蕔缘聡㺉餷绕罙幈颏魪㴻䢚㲹闠沼駬桾铴鼒䐶倰恕啎翘㽡摀㮂煏馍閤红衅韰槍麋戴罃労䮙㙜痜锓帬舛昡洕搟謳悬窧㦘昚歫黠狮㱨睥滭驗䯪投艘饈㭺㮔䛏䫀躯覞嚉䪥煟囎馦潈攦鿧鯜䦄锶暇訴㕟旦頏膘澂㥢劻滀螓况欑烳嘍蚳逇往䇈洈㬺葽漀仒埛岣蠚蒆筰䞭譪垞皸㱏寒綂韎髫湫螴僞賎珚艼帹鑑雥噇籦㸲姈䯺迟绠笐鞰泗鎵讘蔼窋眉堾圾瓌漇蝟跛戠斉阌飂偁澥讋呆壼煾㻆導ꂑ㓇幪ꀫ矱燗拠騨㭃寡櫆匡砮㢸箜謢㻄蚅飮訑䰂姗擲楚䮜鯿鳮䑕耢㺯姹沺䷉䈍蠙况䗈㙛柹酚爀稠郆䖂䌤鉝蠿嶠欭㚅渗闥鼧䧝绍㔲逨刢鍀誎猉惥矣豭衃爾㽒㮌黷氈怕嚼䕡鍏檤䈝鶾珃㓰棏螯饀溗谮踐㽲竃穘悦震缉葻䱒荻㙦勘䐴叾史䑶䚯朴䏁淡䷛賦珽萌朞詤饝鸳㰏怪夅䏛熘輘䠔斜䏲荕檯参犰竒螖秥鎛驂䁔偞栊薸魻䁧閪ꃩ䡑ꂍ馗渁觥刳類毅䂢鉉綺瀽錣䖺傕伏騬翩㳆㓫髙犑瀲赌粯䶔衅憵脧簱礂輛䊖㶾踟纩䜉晼弱䤠殄鰥埏㘼堸㮕鉛皂蚎黛ꀑ塺䡭沷哱䚩䞍皶鄾牡莻㱜嵧漂藿垦㠡啠䢔缷挢螿歽哅㲘鶐麇㲁鹻兂髛䅚皏敻讌㑰頖闍柖壾頶揸墀蕔縳眝諾迪萲㼹赭笿怄猶䁣羾喎惼䞂匁㳓鱇須蛶锲胈猺惯㕒鈌卆奥礇䆲堟縯鏰萣唶鰟斩伒瑯㾢钶捦㶊㣶㦏䱨庵㣱蹳㫍娌㵶鴇䮬㺫钪顛䇒槩肗騙賖呵欒兠樯縢縆蚛齌拍䈭㤐禥㜓衶濠倔茏勐拹鵓蛆㛯腈霱黈睩酦爢晣輵飡䨍寭麤句毄妏鳻䩆受㕦貦䱥ꂏ㣫宠喟䉫鯐瘸甁谯㐖晐揻䵈蛕擌䅜帚嚯偩阗譌䜌㽽椑鰱䛤皈鉰嫐京隗黿䠯鑣㞂洊鲴㼕釀䴿旪齓豛坝嶫㚯蓻渗彰蹺菭䢠綔㘢樜蔭爔邔粪貇醄㵈氾謀況禌挆羂㜣抔䨄箵懩谙庝茮晀榅虢懆蹏㟋壷㡶歎黻䉆铿呅ꂯ鐼䗠燅睦葞梙黅叔鑾暖淄懱憻鴝賣悊䔨㠁沰请蝭团疝梗㳣庳探殟妤飔翗匰汯蘗蚳蚗ꂖ㰺鉲髦䌍切璾㻖觮㾅逋银咈㯄寘纸櫷痿猞漕墡鯡戫䟖姦琳草毃饶苹撝冯䤁廫䷝䴫粡溚䠊譗悙䦸䍓謾㿯䟚暹鶬堃韶䰛缥胧骫硬䢚矏璁ꀪ渕閊滌弇骚廏㰢祤璕釚䏼秇谏䗄繹頶㩯穮亙僳錡䄯炜艏搳寃怒萃餓縹㢙䲯䏟囁愴菽䃳䎉徍嫴理靑蟈乽㘹労㴌䐕胾䎀鈵迧沍聾膋季橳㦌煏趥阒挅䵙浱笓緬䁅䛸ꁪ䈈姳㫷笠力泸ꁁ富㨹㫼糤霹猄䦈梟韃敂蛯婤颭浞槲稛烡祶䍼䔾愣䞃湿鎨簛㿘䗠㮝昼仲褕资尖璌䥔缵䉜㳖㝻昄甿㻎析読探礅媦迒盀艳鰆闗㑣矚犫鏽蔒飽ꀦ鹣㲓䮫涛塺簣割䡯䗭朦铠樖稩羡徽鸤溁倔謚䫳䈶埿攽㝾疞醆毷䃮髠蔴雏驡讧埶䓫緛黟糷纋㖊㫳墩㴹鶇鄅訡㑻莮砎砿蹝僸䞩㘚䋡鑋浻䲛ꂊ幎䫊蕾僉蛅䣃淡栢怐萒溥殽喰鍧闪埿㟨昲斅垕庨礒呢㢦幔漪抂萿閩淳ꁄ鐫滜㱺㛨鵄㒑烼凨嶯㶒撅徵距尿繢㲞䒹䌇賊鋢鮑亍数䞄哈蚞蜔䃢吸鲔㘋捞燶写僧軜餺㖱䙯綊囨負睄歉鯷筤诐訨墩焅弍䠝龿䶣煽瓸莟䕯炧䬍䤝鏙虺龠㜺滎苼鯠瞐浡零摁诏鱫㶄頓㣅䇆鲺晪鷮慴围券癐䄞笮㽜餓轶誚瞑窆腒㜒挿㵹馐䇢㻓㨈宁僩㰼鋚㳖韕澀夐眶劀迕砭輰豗殚镗论裟涭磣媙苏瀷芏䶳趙鸄㫦舉怪竒駚豠撬嵹㦿膩妆鏣笽駾儚䫀藀鮰䈓齞䘨勯穅刍萔勶誻糖㨿䩹䙛瞈峌兽黳鈟芛臋鯧訣欶穑㹨䠖任趢闓䛌㤯䀿ꂧ玖叫淴顖䢅聀䶦粩纏胙䭓頬䒲䩡唖坺鳔蟂㕀㤻憁貂訫㣩鮜腭唈換憘逦颜䴆呭䲝雉㙁郥㬇墮䪼碄涎抜蕑鉳莔䦤鲖䃟撚譡哖面㾤宙鲇惡绶稀葼髡螮肨硣秱撕蚟呟㶖礖㩮㩡䫕娆䣙䌰螨垐鴉㑺孳耸铡囟唐愸瘐愱㶸嶪揙耘崓㪙権軶昩㛠龽薯懾㵱䭆䄣鴖塑浗評屶晖辴銙毋捍砣遂䣞邠溚䰕瘝鮺諱䆮韤㗺揘抠讖釀䯺钡㹰㧢狻㵛訡切庖獏択㰿㶡㡀䗢傝哪ꁤ蟗銪仄爙䖘溜靋裟犱隩勳蚬褃㢨䄴䖁術复跚㝊潆渳餬僉鉙藅戨妓鑒饒㲝擾圚䣳穔澛賑㚾鳞灞䝆揯ꀁ䃸鍼躛峟蒈溎鲌䅳赡犼ꀠ釠躐壠麸澸悕顄梪幣吇多掘䔲寄䀭㗞蔉蜚肃笽聊铯恗䱏鰠覣拐涵枪䏈訓㾋䩘騡衒裊萃嵎濍䱢㠥佟猡鐯耓塪鬑㥲䥷䄾瑥鲭篆㙺鮽昑衭劁䦳猍訷耉惪郡甇倔懬剑䈒ꀚ聢㜑讣觱锵抲芘铥壆杒獘㖚垜鉄鐈斷塎濄麑訒厖弸齔㽒䟩䊱枖斧鬻硋㚙咸㷛滊㝝需汸囹鸓鶗㑟餵湐䏕幢禀绾夜㸐㥥諑傘䈲東蹖㮘躡銩湅镇靬䓢黚嶅冣䆃蹁䔓鏥插馷俔躒貲ꃸ鑫匇荾子哆蒜潆帏榧眭銛暟諔袝㖁莬䗊蘵照椪濺擖讥林莖䬖䈐劳狧裢歳譾䁪瀫禹棛诳䋚嶝爎荖䏍輬灧黣樾衉拧堘笄侲㱓鱡霕顊狴饕ꁴ侞鿅鬪磹檸䠭緣䐷缴自㥍舧䃹谦唞㽱祴蓉涚䫅鼄醎洤呔㤫躒綅秌䢧溉㷹仙㖱臧撔阑䛮䪪笂嚞圲縝㑯淈㥾珣鮤㾭玏㱓簡墲㑬獐魕彗蜡㩍绑貯縅蒲ꂺ㭰轀㞯隓毥耰䎒猙覑㿗鱜琳偒殛玃牪詌寇歬魎痣娆䴜誳艖礐免䬋貉榮摣妳辭䔽鱗味䂂㔘怩㸟忝綰䇰鳔扏恔澋㹯熯脧梼㺼䇨尥沠丆籟㨞禃遡狒闢㭼圣啿顷骔䴠甃飺䣣趯錜齽绖熗鮚聶窨䗕倽㘟壔夻撬ꀊ㭿參鄺缞蒌昐䌘衵剼分㑨帻篨㞳杅殎嗄咧輓拘㞯鲿槷謎丛顝䩈譭㮠陏锑堢喳厥踃簩怃䬷这义钨㼧燣逎汭镦雰掰鴙珁轖墧灀蟒䔔冕䧛㢣弋蔦埬鰢苇祐瑹跺豭恥忨䊚㥂㘠哈龛驫嵇痕㕖孚轁芿㴜䌾㭹捾橢歽眕䠝瑞版瘘㴯䂉异㳐煯罧㬑厪锿䂲觰謯卌琲楚齻委䜛瀟滨轻䵃胗蚧飤齳覷肺蟳鸆䍈洯㬬倎嵖䇜纾趐檂肌㜼衲䕝搰龈堼酪裊㹨鐒㟞嗄缬鮐邁䎰䒶倿暳㒰逵嗆纡顧婼問ꃬ䷳彗柌㢃鞢㓴钳愐辈䩣灶㡢㺔鿫孑祋焩顄锰䊤踉桵蓭羯玮喙䘸䣢娗偽梀㛤䇏爏鲫ꀋ搀鎾镊㟳茫驯㷐䉄氈㨊悯䎅籲僐姽摢欓啙闍濊福旜㽦節蟖雫鑗袤鉤䅖諊妆铔磲瞭䑓礆坏絛籒酛钠缊㚊烞記兝茷枆炖㾿椺咫㣉莫㴤洪譪䷨ꀔ朠周谅镢翁友湣㟮慩ꃏ櫿訵腕墦悓糾寯㴇輬獊溠翇澊㼑聖揼僷麴囔忥贂饧态稿㙓罔釹㸎逾犷煓㑙䞤鰥髎攅駋羫鋞咢邻囍䃁偱㑒㰁逮翪剒犊愳厛㠚钀勏猞㞘䓨殽鵇嬋氰匏右瑠㨶ꀰ鉍䉺柒鋷䫌淐榄肽闁悢樧䔂杆㶤芟銜蔀慴㓧剕㠢孞叢兊疏幻惱啥鏄愹䗳锲㗲毃䮔謟媬烜㝈蕸崜鼨秞繾霉爺栔駴藹鯝躲薿俨縢桡縉耈埢鍊媿鉤䈬汥史䙊牀㤄芅䦛㨀黅䤄劶龄䄴㻵渄愘慹䡓祭倡憱䕧䅒迧䡍膥鵉荮䑀鱯祫襏銪往瀎諴麏萈䢞萌档㐧㵀䢗䵯駆帜戓䤋墂琓瞽䡘䅏却桂垡蜢鮐䚟䉣䦩昹畿䓶䨂蕨緀㽦亅斑蟎蝥谜㕀掕罏茘繺俬㾽䫥罷绞䷪嘤竮衠耵顾阢卜巅䬁霯佸遌㸏肗嫽錖犧䨕睙魅蝘訡䉼蛲螐娖眬㹊钯郘烽䟸揲㗕焙跹倇趮䣯乓鳥彮筨䷤髰檱卶營邋恅筕䁳弗榱飗玝洔泓譎荦渊墸繆赸崯葛橘藌粔䢥鬖仐婀掠鮒諎殡臡瘩㛞䮘凋睔肫鄎赮䁢禹飚嬫䐿䢹銮絚芕䳒鼐䥻剠䧾ꁜ鮆洇俒蚄餩嗱檽㖦庄裇鸋ꀬ侁蜻㹳鷊慦䡫礣㓄龉挨聃撿膒䋽瀒篰頯鋚瀴䙴㻺鲦䂵糫鳀䇓埫㖦哓栚漨㥜紹祆丝迷钤䦰䠃鿜襽嬄呦漉餒筦喗㱷轴猞旜蒴㦁鱣阓轳䜃街舚㛘䎏搈钚徆䚙豿䅑肜啦ꂿ鹐橰䞓堰嘥潓筼鲿䤎逌巓淍䘌䜲貖襡㯃㫙怕帢䞅澈綡鷲蹫夬噙䛫腽髜爰迡祚侜涙鉄軜俔䜂䚨䭳䐄卜検辡瓐癆哲蓒緪嬡抮齭柦䑞璐㢍鮚衮奋巭炜塕㷎䍼䨒静皠鸡諌䐑羝扯䒅桪蝄膾蜭䭻軔髁跬䌇烶鿅哪鋞轷濎瑨鹡搳蕍㹾魊㽵疵陓魄澻䀾抺撋㜲㟉驗㯆喃䞽鞳霛冖喼窂焻饚旁㾪顱筢屡撠痏噿噖㱣坋滿䫫鑷㧵扏髋帑䉭烓絾䀬謯鿛椂䈃蔴煇娼拎冲婾韌銵䦊漐貿檿鑞卝㛞钽簵韍兗嘃箥琔䣒漡杘挣贍䮛咼赛㲯掱恔癕濫鹏閝㘵㙖㹞踂朑禕謽宦旃悘鑔厏殮偬亡櫍䄇鈀榠圗庨葨䡬縱标嫚塷帶榒碧㨘细鳯膕㯇螶㤤鬯爸寙艶㭂汸蹕㧆巽惚鎸擶䬰䖙䓸㤫齢䈋㣗陃黴伆鍤㳥脝浲苺捉䃙㕼騕鍓䮘袆鑈蒡囗饥擭曲鹰驄淩䜞褕䘽樰疤磉䓘芏鹃鴳鵼䀖㱏㤙䫲薰誹湙儓呻鴂饒偞寇鋤硯羶采殅漙喀䫲撙䕍繳䔴媱雰存藤坛幪袐㧈屜炊蕨臊飐蜣躉丐䱗擲鱨㚯䷰疾稛妫冾鉃酱徉屵謮㮼㟶髎苲撡䌽每䘏徝蝛㸌虧䧎烪䕵蹴聠栁皔總呝鉐㕫喅惽彊枞㖂軐麈嵣謄䶭允叻㯁鉟浐䜷豑秝廤㛴挊浘騕㡛䃰瘳蠗烞ꀍ劁骯銝㖛䢛㣡鏦䣉媽蝦满毑ꂁ寨蘢琡材塼剐帆䠚墇倮蛶㓑瘢匎湶宎䱙䚤炿懿霢僒䘳㺁㖟悥撅贗㿺䜹滿㥷樿藓蘭门䏏虘犪摶㳶詣懦鞱爖聦贳俐㜾玞伩鬖蘖幟䥬晟晇鲢頷齎渞曔摵駦垂㽳鏏稱ꀃ謤椋酣蓊鴜便愒徝㘙磑䡒橽蟭炉探夻乏斢鑞㣱皕㧫答孒蓮䎧憅璨糁眻缨翰儋頻䡥㼴䉡銘坵埍邷嶛猰詒咚䶿㧗橛阤騫氚蔲㦘㡵稤㞰滳㫱䔚圻縲鑟穮㳣茆唭㑶忺襨岙蜕癓姠娵鲻惄轕籾僁㤬斶睓籋秿㧟姯叩癿毷䇥癍萧浧竟䨿榹䤁紉驛㹌瑺鼁櫔瑌馶蔲ꃖ礢㺮悏敳㩮㙶鵧訴篙竭醢㦪䡯洎䩔嵣㺩適規䫅䍄䪄蹡詐暖㿢坉䬋撕㮕埛冩㹏䕘热樅洤或䜶徶俫舑渆㦣䰇獪䥐䂻樧稸箹䁎橲守翠鳌挓聂鼽课㜗页鶾槽魯製䉌㰖此屢㦈墙涑睶毒铲湤鬏讅㹦昤葱垄鬋閲橳睇澻痻鷻燑迉霥㓍逛㧤䗏藃刖鏵㰋芀榠琴抃暭軓䴓陹喵魟刌闳珤磴罭蔧壄墦樮力䒨梋翻浴蠢㯉蛍芣鮋㒜恩桡覬瑟茠裳㳙釺綈惯鬹ꃋ児姢寘浂驿㸗彭撆䞻䈬饂㫡肋㼷泌冀鰨䪳扬㐃鱓炾醯盟榵䘟踢藯墍巊剙笿勇耖璻祆刧粱劰貛㹽䶂㱋㶑楢鶢㕬㸢髾垀潙䝓㰡鎦䪃硾酬䐛䬇画䧪珆踊咏苋㾉㼫㠥幷揠揜鞁掞䝦朗凙守㒞垜顣㺕瞋茱蠃䜷㪒勲䛜蹈銐㬴粨黜鍁䉰㤈䪁䘢䧇莞骾奿緽䡜旂䈱蘁识睐兇㥤晠彥轑媣膮稥䇮稂曻鍳䆙庸盰酧蹧㙙凗䥂羷ꄀ驰鍹鼡瓳剖㟳䙧蟨浘癃自瓢赤喹蒚巹䧺誰䪾膒㤜搬乞䨲㟝蘸㾌琕魮匩嘻坽隩巵緮㮛稓蚾燗屟臲畂㽒氽菃鄘鷒筟禴䶣隧䋔鿆牔銬盒犷沄阚荁㢤㵭㱺璍剰朞饤陞涟骥赗杅闘祙泹㑎疫渊杰㿂㞋䤧愕駘槐拀倹䵜鐓䊾拯䜀蛺牏堠㖡靀孔驘薣㬿䝋㯽孓皐㬽焼捇鿢噏腪藠汗鐡籙播躞嶜簡玀䥢共㘃暠㭬䉕餭砕砟窴䭨様䬇鳐娪蒧靉恅頼䱓䀹镡徠䮊谐瀀恘㩎憲埾睹鄠適儩䝣渡狣艞蹆踗彲润竅峻㝰繠膱摿摫瀥㤪淀䃝轌遦恲䞳鳕帍㑴秦蛔㧃䘭糠捯俁墭囍苧䣦锷微蚻㶜鎘錊寠廂殕澿髑臊冫㷷殚䨈䓆妟尓餪䒛倆䫟䈋輄䝴糬㕨嵜缲谑䰅氍㒠䝞焙祩猃埴屺禡溪牾雄肋螭馫产㒬㨪殑亼蘤銨䐤䤑㖷婙妨㯃㪠猴垼堦㩙㜟鉣㹙閬䔉泯㰀䠞琤㕦㳈磧琟嵙戾䡺恴栨䟿叆胻佉臤概ꀴ恳䒇蟮禥槖蛛頑炕钀源亶㠮改愮瑮㐢兏鳴奈舿璐摁㡮㰩匒槫楞艩峮見偠珻凡禄墁牚祗苧馬啄眢祼葭鏗嫍匽㼺䷊檞殟箠㔼㬗閻旭拁魤孯櫦䗻㓬肙蛜覾瞉駽晫裻获碌越滇凋懜㑿铦锴簿耈马徒琱㻲榫觐靘輵熿僄食箽襪獬谖㵲哎鷋暬鬚赗毩箇渧檎橷嫝幄竓轲憋拚軙蚏䞝黤鉨涊㚈禔䵛坠槢㖇菜㘊䍀㼙毸㸝蠖簁卷逴㷪喈㧛䓴槫砥蚨䚗䧡抸甛㨂㽇䏂賢逿计鎐轘梱飜嵴义䄮下嶭哹䌔咷鄝钆絤釧垏焎狄挖煞獄袓茟庐鑋蚒疌桐沀肢郒㜕䜋嗌㴕鞹䀣雹搆蕾㡳莖鸲麅濾抧諦㷖佅鞒剡癧䤼趏蛿挚諿鵔遰悂璅薝醛魪檌㻜鷄础㹞滜䟓呚峾㷷蓜矈煆窫贩狟䖽麄鈰茆銵喖ꁝ㒒䑿䝻郢肹爩䕉鍣絯湮臵㙡麗檎灯䱰进䧏勠暢峝㒔埊惚䌃灴剚㷩䘼䃹泴㽬蔠娞宛漰鬭箺嚿粗冊軺潅帴媏䢁鿹竛鯮ꂎ䏙溴辧㗌糘中㨂蠫䠮妮讹埆㭉裚辮唷逅彿最煜䜓暞竭但䭑鞉堑耥補羒呃璮栉愽圄㫚帓嶞鴹朕录狦栜䆈ꁂ柉䴽撷讕敳捣嚈熅嗰憥䴉穁䓘畀㼏襨敆㪿㴷钙合㧒䇽詄穼搬㮟ꀔꀱ雸瓲黫拣埦潶䂓㥆伶澦黒㭼峃钮袘碥裢㻵毺椠䋩貉鮡蛃唖忐焫䐤矐癎偗瑽顐聈謱櫔㿖跀譿垿播䀞骜褓芪䃛倳皖玾輰洍貄屯昨髊沂埠姭蜩鄭葿嶦呼䱧㩅右䥥硵棖炐㕵濩齒诳骄愔疶艶軂鏾管髼嬠寻萂衻峂配褛蒑巪鋻絷䅤睸遛拱㫥深芯旤筜蛺嘨睐䩲㼳比楮漒仠萲亄䚐戄营耠致嗫杰鉤啅䱅秩渜缯睄鲛恦脃䫙鄝髠纵梃鼌㯱靪䒸伦鍰䦷臒窰逮䷏㫣䘽㕚勮衩迥㜇孈扬鱔鿱䌭釯珛繈㪳鵎仏蟖呝虗櫇壢眊魡専剮窐遧蝴峩轇䢄掁䬏㬅嵴䮾㰛濢諑浊糂㖣㬇夋殡嵲㢱軦銠稔昖阸㑋骻蠱臨鋣旙伆珫驛迃䐰㠅䀡歷鰪抠韢㬁鼧妁珄獏栟梣测撅驊䔨伞䜇緵鰯雭㴞妜偺㨮䁳賫屢碕㹉椃鎑譈䆑玠钫䑨葱䀸硆㧢計㟪湛䊄㦆沜饃䤠䊢ꃾ柢栋虉醽嗘㠑愭挬謌㓳唣龰㜢餙摒斆贎䳄䫶羡䤜侤繨蔂慑竫曂㜝獌宇盱牞猇䚙怄艔鎧帣鐩䍀匡襻㢺蒑好㱢辈叓䀛ꁼ兏许鷑漁媬䶐仵坁鹯蓙丑念吧䐠鳛鞃騋䓎旒靎嬩鷣袷诎䈆婮晹荤薣毿疨蝃閥霜螔㛸鹢䵭拍圾鮲綊鴉瑋䰒㸪闰誜嫋欝㛊㳘僓躞吊靲䮘詻厺浡䁍瞧慶畵停䤇㱙䊤槕薀㮔䐜㴏蕗懁歺褪噉䎣㰉尗庢鉸哻撌獄䙌烕礦煙圹皙㑶孺轄鲏䆡轧截䩙匚媹䯂粘儓檨㜐脲傘㒮㓣幮櫒㜓断疶浫沦剴虣舧槾匭饅黮桥杦㝕釡䫕踦瑘蟶蜑䎼馜㫬騛㭞苗ꃐ㬸ꁊ鹽䶥魳騲溥凕蝕隒卼㻕㼿屄鲮隃䘙䞑㗐靭輗莬濮匝鮅眸淛焑䳑㝷聽䟐睜䁪膌嫸㻁汴缉㱃㱍㔡嵃繼佑芗粑籏皎笒䩛㶎勏餠㱡臗昺襥吷込篗鵝㰂般怷潛㛳跍墴寛輄践谝㼊㤂䄭槨泀渡蓌䒦靛鼦㴕㟫訃涝煖機瀝䙓抴㜏宄命伒䰨凘惼为䠣㲞䘬䱓䷙瀗圤駰襽辚擀訸蜜耡踌䑲璸圏眏䁔倣蘍沜顴㸺㟝天珂既蠪篏块鄢酓輩阈紵惁ꀟ㣆䅲幭ꀃ櫰䵀呌㽝䣷㸤㹚龳酚歯㷣浌挳鏰巿縘㡛矃睰ꂀ霒莉宊㔢㑩䠐旉䤜癍魻毾樄㝯泟駌尦綆壢䇝寷牮㪛爹䚇钲痃䒓砯猲痬崷憆簰疒㦐佯䎼輸瀛穤逈䅅䂥瓈塼鯊㝶炾䨸懞刜ꀃ湽䒏鐈旡䑺䃤漃㮆吸䏭碶鶥凅箦鸘迮褴遆峟搜舖赐茄薤覫㩺秣咾杖跞觰鐳廻䫴趺ꀮ邢粒浈㞼䂊㮥餯㓂倭傽臛鶰燛㗽ꀿ臞磣爲噏宴㐘介苧峄農蟸梑瀒䏮袙轻㮤蚖蓞叻蔜賸萪禒砅貆裈㴱辔裲䉙戩袴徎瘖題柅蓜冧馵奖墽䯧儦肴轼怾畣肙畖芪臺燲觬䪕鷎麨倃䂟勨㣜祾鈳稦䥨䠄趝溾鳩㩽嚺犅敺謯陊駠盇䓳疑㲦䀁韝厀蟌爐禀鴁墸榵燕迀攈荿狐䇷㓘簥寞獱㢋筐妋佲灑磤誂褪囁嚅於錮齮㩰䤑讵受陞隧蔲癴瓸肦㨭殸鋃鵱瓪㚆刼櫄恁琞矈釵跩祈䃀嫡瘥矰䣒髕壾枿煉峳诈庥諊划䇫轗䟲㷎宧䩖篚苄朙䗕帿鍔鎈钾㫺鰰跑誅㡰㜅瘦䒫䖽耤臘鑲甊氽犾㟂㿖侤㡟坾篍亹伥㺙鹛攅䛞ꁦ蔎䞝菪帪禺筐䛈㦱昢厱呜凧咁斥繈庿杶䊅䧱㙋扰䎻遱伅䭌㑮天䩗㙪擳杕尤紝凞遷㑎㦏奋㦻槍䢇椐䡅㷭啔輒享䟗銛䑄床閳黍顩篅㴦䦟藴㮅稜恦壳筊鬹䧰湷峟婫匸羃撾鼛䚩铖午餜睻觵霐域冕嬘哕鱛砒举蚈猋嘸貨䈵㮝㪩䞷㹤郃㫖狨房岏㺯拙䴥黪䀑佀蓱㕠㳅㰘伡椓䇼柬檿變炻阿摏徳苉㖩䭂涡舚箷鮌臽謧循䣚钫撛砚㮚殮醠羁嶝鐀屩岄悇㟸峅郒愍㔕䟀㱍擎祲爌衄丁扽绿涹揄諀輜簽揭疣㑥銲娑㞄龔㦅掙㸪䳱哏浯佋㫉䫬雜膛笛䷃䨽膦厽ꀙ怏廄嚕篬艹孿䞅䖔萄犴爮䄤䗮跱渽粚䁦魈鮢渌渼础剬飍㪾壂㴣熙伔懍䛅䜜湝救蒢濓矉塊䍱澗瞅魩跘匴魳媴嚍巂㦤线弹䫫鏦姇㪙㡷捹毚魣絕暡愒學䝍䉼㵖翑輠蚬襸鎐辤㷑溜谇鉃䍫客湱䮍陒牨蚾靛䏧妀找笶蠀叻耨柕斍孻付䩸欐捌䜎箰衰㽾鹙䍐裝矌遙䋗櫹㟬榬䱤熤廴㼚較儫䛅㺆悥䯖隸瀜曧荫幟䷏毗劕㬓㞌愡囚蜯嚏摖輲沸艫䐿庺㶝夔㵰训䨙㨖醻延慱㭱鶰卌鱩掾䅣鏅駬誘䨓嶂䛤艽㶝䇣漕髵臄嘳㮫湤屹鹼熫䀭䬿䏚㭖啯䮆㗃翚㚜鍌刃㒘㑺拥谵㑻礅䡛岿㗁䝑止㚄毷哻龇蔛瀢䓏唍疷蓡透闘㡟奪烅䯀碿砒梓溈蜞餽楫罫虾抎䖻覱濋崩裼妠㿆墴撈匰澒攊㰳篳墊葺斍磺靪瘪顉闦皴蠊爳袪飯莇䵉坝椙㾱駔皬䅘襩犘汷㗟播縖㮆蕊共橌崟衱遦蠣俔䯻楦琳充绅份亩傻犞䠿柅腂灋㾰隟紙羝嚰芛㕎艥逻睉瓨塒廞䞓䔎翃䆸熌巟櫈鐄鴝齵翲㠓諫鰧䛹茯陪䈷礆㾦咗遯蠨例諚鏯贗痁倢昛㖕耎矊䉯覨躗蟏捹輗着靊鴅汓湑飧䙤覎嗒概叁麍ꀳ讞㐲鲳挌䅇嫱瑪㹘瑟夀ꀧ摸䁏橭岳㥁㭷䋐諙齟鼱艅湥鋑耯炕竒䡸䍘歫玹鄾鋕舐鈎细偓捔縣䎷䎴榻跋竢鎷赭镚䚑㩬趩㝚榅㡕铜拧肸䋸靀皈奪䢫桇㙭嵬残籕亗梣押濢䳌䝦忱眣畀鈇镈緷觥槃晩携踩僶魹间䀴褞竧偫袖墿醼澡飆䶉檩膩叠瓵瑁䶧觃幔饠僚缻夃旕ꀇ鳯韷滜峱菓㣐㷉杔矅䳖传眅獄碯䊶蕧韦樈猉夬訳䓦懻坐穟忹鶑蠞瞊昃䴕间櫃㨐朠阜愭遅疔䢷龈囨嫟呺汤夎嗷狊駨侂祷烝礮穽䮨酉瞑锗莗叾樎駛堎頺岍㪻啿齱惂竚欰䈂䯰锍鏁壂蒲补夐婫䟐鴟鳗嶡寚䰃䵳ꃛ姹嵒麶㰧俖㓯㽽䣃摁俓佲鍜鍇夠廡媾䫖谁䞚綌㠡癛姙䋔莗仓䷃衔臬䕞㕂蓛栓䷾箳籹蘑峎膳䷣䨓絏挣聝舼㢷㸞䅬谤鲓鱘阙盏膓榵掶鷮冃剈汦纙蕓胔㓍请烚烆秓郿泒堋宊晩㡼飙颛嫑鞳徾坿媘趞礆鑾縥騺袳禀譟䭟刎㵐䌖㛜艡㟊絅灦赪籆䪶偙陲釲䯲䄆卂乄爲䛓鋅䶤舉憛咡絆螦㜆剈儯褟壮虉鹂鄪匪饟舞彦藬䉮䱟鬯鉘㜜鿔篗粿洔枱僖埌䫾㰛㘇䎂ꁋ涞蚎廞鍫峆黓鼚狴懧哹㑯㠥㑄䊆䩶牆毘弶癮䆤朠鳱蟗媡䧨斮膍村歎灐鼦劸抪㤠齽邖栒䷞䤍鰯㗾觾鱅鱺扙㞦竚唲遺ꀕ傠瓚䉇䖰䳞茞鷭㪮糑鮋荧埛凿訳㿐舾綝ꁵ氿掼骭朧慺聤嫐蔟玞㕉䴓安升頦诘構銫揻進四宾倎飆车礣乔淳核嫻顔䛕嬉楂㛴侔隟醷啠滳䗦抋謵艉赁屡愥杋桅猱镹欳䨹昊ꀴ㺿伥筚京唩㣜靶㺾驇䴬憦嵼㔟䅜恅敇龤渝鶩䤓芀傮韖阦䖸㕗䉤笸尶彃㾴庤骃仺魙䐳躋覱邃㲈寔㸩兤戈懺艆䴽㚯噊廓鈩堭䗶冶玈䌂嫙蘸椀㥯筨軶䜯碪潮癝㒦戰序捣贞㳅苓齉敡吲枂季厘㚐戩枾繛灭㗎䔝动愹旄窰餍薶㾰娃菫襆爪竨苨炞㿧䵶ꂍ庮㘐炮呸滱呶㻚曣壅㿠錚扙噙陔㻸逴灡諷䕛柁箃䘘䳇崰留歚痢䐕䞘揽巺硎峌穣淅檄烂鬷㪲嚘阝㹉㺕吂溜綒觝疦㫋膣㝵䲉鸺咮嗤隹䭙㔟魢経煆㚳攄菼崖魖䔰酟欍䊙肜䲾廙濞䛏鹯绒杶贘瞀哶䱂扃祄徥鉝蟊鎶拴㣃㚍也晀起臀詃扏鲀吴垪桎板䤛粜榙㓪㼮耙㵀硷嚞嗛屜䷴杰輴陁齒塝肪㧼荹暂㼧㔊㽖䧲彾膛脌㤴靳幙觰蟯癔訩隗䇪汁圐蝤㖶困粿犱蹿補儹飱㱦寽籄䭤儐殫隼旓䗶睙揉朊瀳繹閩啎览啕猷嫼轖㔥偬挔胤䜆臹薃猷鵬南䗻瀹㬴䋁䨂好绋㬞铚块婏摈旽榫襸盞徑䴴摬㪡接恈藶社牞懳簟㧚畽㽷匩芙闢刑㔼脙澋趀剔憁嚫臁感吤苳脳漫儯䛺缍鞃摥涴筀贫掞䂈錵㩩盙碱䦙苻翹桾詰導蓩䆂浏唣鿊龪慻种堳輄䔤㦚㫌偠甘闫阦崩䦼䵐祬倍䃱簴ꀐ垖犕㚢詐躜扜㵄䟫馀往㿔㘝霕㚿揸䒇蒡浻䛏䝍篵灙䔯鲣嗯櫏半㽻劜龝轙䚎棐箦圷鱑碶焒狀淚荔嬃蟯紾䷻㚅头沍㕌線䈂笝慐潈缨䡜猁捇䩚楑峱柶菤鬸禵顖妩錠粖㘘耫崧鸓賣葢蔦㤙隍櫫优龊蕿朞婝幨疃陯砿誣䮯冭橕㣫豵䳡茏隍䭲㪥奯㹕㼆迦踁尀舧髪巩斄冹噗厲豱㓕万鯟榿歟㮑蹻㭹宅斺瞛盗艈鬗䎙牞窽珔攑寮㛠㟼㘘䴏髫壜舨䴊玼㒧弉岮翍鯰㻤蛛慪埫俾嚄䵔鰴廏鶀倷導䭁檑蟡壵㧯㤄峮腜㱊呯炢軘㶆䘈㻀魭癎紱旳藵嶸䯻鞷豩赑䆕霈褸䭡麟拻佽憀罝㺫竦樯妷懏蠧煜驍媶凞䅈欯䌉鐉袖尝毞裿議碏ꁩ㐍啼谂榎側㘆懿袂羀渤珺䖯佞埍盰錖栿殡㫙灷偓顱車疎䯛衘䎈儐㦻匣麍艰躳噵脷吸硦ꁲ阧㺰衢頡瑉蔙叙渎㫄嬂苞榙萭禨贛䡨㺾睋譜螇伣姯閵葤傖柍覜敡㮀氐㖤箿撎竦䭃䪋錴刴蘍䱥絨賨楧䖸輏㞫絳睩㕒廜㘭㒴埐惑竑旣趫议曲躧㕎踳煔鐝壀壋梸審黴鸇暖爨㹀䧹鬒袰嘖佞殙鱺㐏胶忸䄻㺐嚽銔漼脫㫀鬈鍽沐隸㦢勌鈱艤䃾招磺㦻䓙簺㔄绶禐鷱㛁祎鱂娋刻㥌叡鰉㣉荓躻苜讎㲳淈燅㦗ꁼ鰽攡䙀溵䕛挐岛媭债錐䧒箣伜㭝嶘浃躦㣒毵鐘恻魐炕斔丵㮀鮙熤藆薛昤糪曧藈䱏軨䫛漳蹄羿拨鷪䓀裂㧫疰裖詄榙蕛塋䳤哊焐迡䥐呷驴䶷拞黫䊬愂坹䎣諼紣亖定鴒㾑斸牽鼹揘䇮徲㷬箌琡㵜堗柺邆鯠䱲䱔㒕礧畳晽鶚箜寨儁徔飝鎥栘䐟㝎繰肥崥悆駔彅笜㜘耴㸏絪䘅櫻龆痃䓝螮䇿轨溍䲸畲㠞葒坫暗瓄嶄铛䑠䇮莂湯䕞亢䎮㑠睷酖褭䣙㚦蹇冖埦髓蜬閻摛䁔僣詞吮冟剚惗㥍帜䦬䑓櫾購爗䬮莼㸻七㩻麤蜖䣧㸜蜛顢飤䁗栩懙磄愺尻䏧諣绒櫐鞷療懬頵㖙邁酎齥棷䝛幨蛜杤㫊儍䂃䓻酰烮㕖凮䮑岵玫赯佣爜霸啖䃶鷥偁琓䲬㪄抚䏚谙熠䟺馟䢓剨䁣垯㖠韄緞䦮繋餩玺珳埉劁㫍宥鼞溢斀玍宩济燢怘䄏袋倝壅迩㬄輧踕堁㱗㗣啠蟁闍英瞠矐㔑䒻痀㦮ꁭꁊ悴牻膛墄窱蚗淈思鴡曖铼睵㒡镗蔼茩莝䝧揖䵹荳驞䨯㛰稁鱆铢黼浚㾅䃀䓄嫽䘊沲劸紒䇻㘂雄诫䘫鮦㳲㥖哸䌕褳攙意䱖猴灛緁欂镳走㥬劸奛鰯蚉奿襂㽕䯆阾嵟㡯埰䠥轪篩撩悙籠狾彚䖅䃖㗹揽䱫䞮椿枛郥婉绥贎齖鞈蒢㞡鼖㣒驈鸐賚螟畚焸鳂峬訔噂帏㠇翭䠬伐䝕玦㠻㴛縂䰃鱐暴璎鄄煱鼏㹸峦傦㿲䜶验泎薲鈫趂飙嶑逜昉禸圴叡㮛畝竕籧䠌昑峪剐玴石ꁨ摆枈鳖兦镀瞝潨䧜忈稞䂖嬟公爻爄茈桶芷雟鞂哢幎䏥荷嶀鯀玤蒅定鼶榰灶脛攺昄荗䳙怘㫕诔坏譕庼陎充尡忩暙麐劖纸緌䠀鱋祽蚫晗痴肻鴣鷦鷑㔑䌁蓣嗧㧉警蜬鵊泽档槶姴缐骕㱱䆳钁蘓弶鱆㹛筼斄䬊囹锇撫笚䮥極孯禍颎襐䃴檙暋似謎䖢㱰䭘㜷咜谸併仨壞乴瑩锏摽塕䢬䉴觪赫涟欇䁕詁䪵醪䦚䉙焁厜艆吐挦馯搻鷔澩篷半纔墌僦爄枑煓傀鴋忏洋軀龘蚧鉰疋韸敽压控鐈谇瘅驞疞䃅朕猥㐨冔囤蔯䡕祥徳錓缑䣄鵰祺槦駩樯宁㷭悻埨蒍㠰奱䟋霑抑撛楢婴锥哤鳔邹㺔絪䑹軴䠳宬揀椒辉嬸蔣㠾錀㱹尠弔阺呩憌猰嚋撮䟭鞕蒍乇垠咻吋剄䆍阆㐪淵鋇㖹䰑疞㜯棊ꀕ龮聺鄆钑甖尐喗竖鱮侾耱酻殁餎秚抯繈㻂㯋掦塕䠛仵慡駌昉顩瘍獓䞥䊌茯曛溬䓆齵㠍歘㩵巩侃伶䤝犓鉘肂䀰甭鍭䅗逳縪鍠䱻竑ꁨ琺癠朡萵峓㨔訇匶魘䐻狳岣玉芡㝢䐢蕖䜖冽镠穮骶鼲䙟䒷湈镓名貔鐏荪㐝㠳袭跇ꁺ尶㒘㮶䭺蒎剤圤膐曞忺栿搠㐷䜗骊欓䚛誒䶾偕穇蓨恢䖲鐎维眙臵粌㙮䱤概癕氝泃垆㖓腶騐姚焍竈縃毌嶹璂儏灲赋坝惫钓蔀釯丱蛨虴繱殩黠䡜辦皯隍鞙鋉谮繰糘齞䏸勩鋼緰溢䛱扝漥哦悭軌飈岲詠刴铻见鐱創迖啍糾规㵨䃏嬽台廔䥎犯头㲠蓼戱倝子娷烓ꂊ佄鬞樤庴猴天驋恍嬊嚺嬑邪嘍梽鄒颴韵妝鬌簡豻炦頛融另嘩䪬㲔矟䠽㲩實肯禳圥宿旒男蓰橲㣂肮蝘㩆鑇蠨愝鶓㘖猟䃺㐐㔍各㕯璓刀愳脾㞼㻑瑥㞄硅蘥㳆揕崓毄䢯潂麹韓䁊轿䆡试㴄瘒陒携㭽䌓㹌磌櫢嬆峑雚旪妦益㠀帱滊㿽䉗斒䤕薒芇獶䘟嵮密嚫囊赪黠䒇灑㛍癳䃝橗溔䒯狹趑衶㛄㖸頙铐䳉贴維鶽䂻壋乀查蔑欳㚿䞿䜯痔閼鴘䰆寢湸㼆怷蛥曇㧠敐兴喵㤻绽㥗杬籌栜昍鿌苾邒唦騂堇㦝㦧亸䜙荷泪弪葛萒举訇㒥㓶銈喋蠂爰鹅䏂㽦完紆輵臢鿷刲㤉䔯絆累扬烙譍某唙禢篎怃㩻䶤抺擘拸篒罧氒冸㷰硲夦圤捈韨鲓㔛墻䚱翂䔭綖㢁蟨腪鮠㔭藫橰騭ꁑ蠷壥稁㜡㶃眦赽䮳ꁹ厝秚䀟鯷㗍蛹倲塗聻軆䰼磎藾誀㑆錉鎘璧鏲帉衖邌舳㢿䔒穖玟㽛烇渼鎅踂塗鶖兺䃤邰蛉緞仹顱鼭攻燾㮪谋埤捊㑼摙堍市跣壄牮䑡跛剖豷绽腙潔橛柼䅌㑴䘸山鱵闶竼甾秱萟綪鿔憇柔僒殉暡䷻ꃚ邷誸䪃麈纩詳妕禫活軝䜀鿋弤䶃僜䛨䕉㖁䧨苴碄儊嵹㫜嗟檣鞧咓琖抪稐縃極雳輣䙌操殇嘒鿧䠉椸䱌杙崃䤽㷐换帛墅䛽梞人撃錨癱熞餕䘁䱮捘攕ꀴ丗顕懭酒鈨闤趽䖮㑳䳭婴螽糦䒱䶰㶠䚡麮跼ꃹ飞㠵燚腵磝愜鋔偕淔镖珮魀閏㹩潦郋䀟隝峘䵔䯫鈩䖽繁䞗蹈彸袖䉸㠦荏旿似鞦㑠㲳窪㻎㗴㺙ꁵ橆圈翍旬䃝脕搕㶧㥾呵澽蕉耳蟙誫蜫滸㠭潻冓㢩炘盝䆷濌娋怒頩騣燉蓍㶭䥘廿籘鋶猒妖胡䖜薸灞藳帎赃猭飐猊餩鬴鴨滟门昔崻究踭傴彿栣偬詼籍獻绠式嶽㔖䤥㰬虤牳嘅㰘卆䂺熨㱇齼祡舻夃孵骟轥剄徣䫺窇紁䒍鏹藓臙烳鿵鄿腈㗚虘枺㱙娙䙷粊㺋龥儃㔥弒鄾楪碩戇瓛䝼坆秂捠炐䎝鲡昒䌟鏩䖂螑呵嚴㽣廇㢱驘馔旿幼谻埝黎䉝鈟䊁置滰䚮䓶鬕帘鼾譚癷甔聘翢埒辪彛著䨰驮搤㼘㧮灵押蕤巎艘鑮䞗洔䷅㖰鎙䐄䤴鋕詑僇轍虉鏫䅎祁几窘誠飶惀灇蕐䱜鄙紲睽嚁堬晜齛䢻䣋梾ꂺ㾤ꁴ癌洚仔窑㯬珥㾭屣詺㖾㗚岌醷洒圂忡謑鶳䋾匸龝鋙朢讹覭㸕遐䩕鮷鉠膏䓒隇㪒懙辽龭㶶崲厱裨留荻骭臑䝺㜢筦吋㫼溞韶礴锒㱎凮聧睰膬靸蔼蛿傱速炪櫕瞙啷䛹罬聬䭘鸡婻逮䭐習勋蝗霃㳂鴺䵔悮喈葐噳雿繾埯葰牰䓬辟欇击曬酓腷緹㢕傧䫨丼韌娑㕋冰缬廚慶㓧櫮簹花㐶藌醵又䷳㟝裀㗯櫘糙䩸遹㱆輠鸐儑抭ꁏ檯蝘胂䫔這魧轏棵詐煻窧踡帎平艶說㐨椞䛟帣㐡柊㗮堸䶠䃥抁囙俚沽铬宗㨲門鿯趷禕奂䙸䮦䰷錷䵛箳镁远㳴糴䬘躈㥀䩔錾敃諸叩䝳贄媔竞埽鳪顉燩灣燏覮䑱闒恤鹁霵㵇旪玼䳆晏儝豭饕驁孖爰㮇渍勌ꂞ花垃枃砽鿢巴虭ꃔ䟹䏰㾒㰠脼暎㵾䜟㴩唦䅩㼄䁔㵆椳塟鳏嬘舋玊逃缢蝚黿俭屲筚乴㱐躇徘儩熒绦眔莎栵㲗䟉䝟潯凬㻱掊魅䖧躣理狣壱偩㙶渤趧鰚籢搞䬌莨鿕貲溏䅑替緪㣘餞桊裋兀㘔助㟎䂛杤殱䬿怊衉毙鍅ꂉ皒鏏瓴沨簩牜笷贝曀秒鬷㦯靕膶沮䞰秵惽䲬㗇尶燧㬨皦岱辭荮隱杵䫣䥏慨紟睲䎛䆆睨怐椉恭骛掵䌍溛嬚搦鷤鯱䡀䮷翟臆几䠟酵褌靧㻷爐鯾寊焚毆䭦㼊䋁拰䱣㝹㢜瘖劸邃爽嗈渵䜺驎莥㧃䐻导甁颗攉眦蛵柝慴喕继䯦烚甎㧫㙲撯荋征耲㑲䱣甠簻騭摤欟药鴼匈悢詿霟馑乤襭墆ꃃ銶媂㥾蒬赚䜄梬臓屨舧堟緭埜褆膏䯆刴㡍磄赻䔌賝躏仆謀顉㞆蒍瞢韙恆鶁悖鴇少箞氉犕条勆頓㦇酑酶㱞肼霌淴腂菞栛㺍凹誻䀿樑髅濬竩诂杻揇簥枕妿獔砑怵䲱抲刭鉇搡玮㶩硼鞾䁤傱蔓騝鯥灲哊框豠瀁廴渘䊢㧩䭛怿溎蓌痳褣獠湪䓿訷睂咢筴偩愕䗔曝縟䃫德泛篔䒺䍰詬篽䞟曐啘捧判棹䊹觵躓瞐訳鉕㙧鏀刽䠯颩雳桅岹澍㗈铬䩚㮴ꀚ嚵畮蓝摀簆㬶䀮㜴郳䥀芢焝荄螔㵵养䉉㡋㢤塶賩槿䂩歰醔瘵㒴惵讂葯檖屍卩㾝㙠椔瑟鈛納㐼趚婗錠惙遡圓礜癍伋䀇黔籑蒮㾕酦颲挽㫐㟯湠鑦㛇㛋煿毛躐蹇廟䧟䱷荡䩚愯窲睅㹓䃍㕕耀肒曫骬䉣䂅娻譬汃靱餒䔍泞绎廼艁饔嗘摀鏰竼态誑狥敖㽒鿾底巶掓没垽誶堂篿孆侑㡹闦䞈蝋鋅宙続軥嬲㹘鉁紪幘萲䫹抎閈ꄄ䛦閝䓖䄯压腹汅權跗關賖䡞䒑襹缙舉䴆ꃱ悳鿊䌌撏粠獶教膵柣鄋㜅魤埃點鰗闾䱍疱咧取櫌蛶䈻䝛錸它路ꁌ蘖䬖銡浹鍐稌㾱水䚓䰈怹柔敱佻㣚䰹㻑闣劚渍熦嫭鑜䄧粮鋪鳠騲䲐昊儢砌倜飸䗊械汳端䰝肥䢣㑱蠀潇鶞蟋䜟㐦䣼㓥㺓恓䇀襏漧㙹妈䵈䄯円棈騁䏑㨇糧魇㮢鞗曆䒊㜊沇潿爞䙜但昑倨各惪醂䙎鱎詻頛欃卂㖸䓽甑膎繲癠苻䇮䬤㛭䀖槓䭠郻䴈垝宰䶑麇譖檆箙颶颈鯠怾ꂚ拤璔䎡㨍职敶鲥锭坚㤵䎳屁幁䞌剉痖覐欌穵䜍壴䑊㫇㛍琙鳧賿㓙弊譞颖苜爸墼媫讠渓嫂䴏㢾䦔䟖鿂恉䳇蛠猯騇痔蛯䚓悻友脕绡猹頂蓞輫㣀扃㒝嶮茷㡁铑銑勤掼厘齡脠淯犾䧕儑䊚㶩憻爑䉞郰潀䬴㗓㜙鳆邭谩㫯㒃滄擋磈㙿诜閥菫闋镗衣㯲瓦㮄鑵秋腔摗忝䰱㔌嘛乸䡫蜛嶝懛詹䇽䯨耈垓㳥迼驩銣宭嶽馮枿䘑巘洏縿橕㼳衋㣸亮乵缆栂鞛硂绋饽韬搳䞒憛嬫㸚胓疅嵥鿢龐哥㣵㬮䈳绩䰐㿺㼥䓌噅偐䈬垿哨䓍祝㻪薻㞞棯趼䨲㜳忓瞀胐䙩㻮蟯秡伤鼥磣䈘辳良㤘㷵䙇囬磫愿姳覨蛐婌䅗回戬謩顦嬥禋繌䉡暋䛬偩缑樲嵨髁逸㶌镩唄䫑齍䬱莎咧重胰䢏寊訝訚歇糢諅㔅詴膳缟箳琗虲㵢䍣㒷竿㖛龾㧞䋨分咊揄桛瘍ꀑ趬㰆赙㻙脊䦟菆劽襷癡鶠紭驄粀哽揙㶶鍳㛾釸熆㔛刷孰曤偐喾騔楀頹黕孤䬈襙䧝譵亓世䋇䞰帷跈䋴㮎頰緈䳿褄榈墻噸鹛鵴颌䍺牗㥽谄楣䢎鄏趈轗䢔棌喔胭䠺錃檂摄甘友櫋䃙梙瞒黉抋㕔扤肒邶廋霵蝠啘啙缤豙蠧鲪葫狶鎠沽墥眂㒞軠㤻郀葉䉭鍴弹䧍螀䏵錴珳䤤䢗闓叛爮巟抔蚰澟鮉曈㻼缃鿃啺蚖柴保摈䊲屝響晩躒䟞哇鹎捼鷞荚肫䊀族漻钑鉡欎獠㹫吺鹝烒蓶蠂櫐岖舴㽍芐䫮䜁疝画硩鲬帾㫨烷鎧蜪退蚽幙䶭䩻嫚舷熩振䜓ꁖ娼䬢嚱㥡瓟殽嗔䏯楦鎎䘋㕮觏㬪大䗣㳸菉鎕㛃姆杊權懒璆統藰䦾㡇䦣㻙悠妗順絭濘哜禰姭䪂䨞䩆蒓遗楯䟝鵨鄦㗤瘃䝘衃螢罬燝瘣腰钇䉶ꂋ剞炞䋻递痲瞇业底堡駭㕏㑨卬䔉兖终䯞㧆䱮凑暬玩韤ꂽ嬯灣荘䖙䚓㥣䯉嚠鷓㿬濼暠臘凗脛烂朗倴翙捗邈挨潽莛鍖㚭灯砶瓊䭡籌椃眚屐恦雏䵷遀鬥蕸齞瀤螐怯圢篸嵧暹諻㵢柙䔱鈀寣膙褿瞝䲲庍芄夙戥䧻㰇螒凒唁捔爡蓟楔錏龦橷䓡糓厰蟶㮿泒瑿踿䑽䍆圭㖉楏幘钺裪噚滚颋䛳潪牑㖦䘅龗宇瞂隞倁伶㐿㧅䯈壯欺㤵俑䴴葌鎼牊禥馃搏乹猨儶㧙秼㺆栴駪鵈勢䴉䛭䆼緧韂蔨漣㮑鸁矤㗩䑞僑暫䢰䶋隞嬱慻救蜢頌熹糗誓兛祰籌䂉範瘜龻蟭撵䅱闆䥭㟈凗莝也蛣炣䮙䕗熛樰蔞䣌䐠狕厼裩跩鍩䎫閔螻譣䚈㳣䞝懏顅賽酒䠙斗縚舣贏妕肞䁮㞗䘘㫿饂擞亞朾㚲蠻縑䊈襡唤靆夕汨酋崧鳷㵆䅴皃藏怦暓牨㺾戚楖縃恌䦟薈㥷鑮坟蝥奶訲啟麘窤芧䙂翗杆㬝犣週唡梗炨煙銃嶻擏岪饗䜴㬑胞綫鐹冨拾箉ꃷ品㮦褻䇞豩㳢驿芑単网役枈捿導謩㶀殰䌻肮䛹怠錋侄剒㧼攉媦蔊躊朓獿挊碈犼惗鱲兆浩尀狠䛱麜釻犦㢉㯾忇䩝檖㢅赧樔㷷閑拊誔䆃尿㵇豴菊扁姣䉇嵌㝨䧆藍噂㯍礟長䐏㕷鏣喀和挽鬸媜䋁礪享炗床䩓筎棛北綾景屯擲謦瑰䁠䂅㖶箨妬汛懿腙検盲悬㫤沷覞獞絎儾䑧鑘鄱器㿶䝯梁整粳牵鿔䜦䪣䈡䄨奐豺锻觎槪䡍啔贼鏋砕娌䓉郷庇裏酏紙冦驟鏧鹌儁䱶緝䋁咕谱眕德䴴麋瓞歄鈄旻鎉蓌亐棥䈊啙囫楴帉㦅䱸膈咞瀊珟苲㺷沖鵤栃彃灒纾ꂄ躶帼桱過齍痔魺蝴跠鞷拡䴦ꂺ蘋㲲斴茱䍊訸衝馒䵃泄敄仳辽釜柮霻硢糘鍚㺲哧凯湄槲虧溌吮欈胱呤耳鎔䐂夹晆㔆骧槤笋㡓渹䥋䃊劰掝恓阣輌椓鲤䂅純詶蒎烁䒹馁蒧峆弔珓丩栖跓鿓莩篜哔勓逴邼萜娈鯋官檜鰯坚狸幰酡卣劺没䲅饉豨阂㦋㹱ꁺ䙙鳝芘㺆諷璺䨗鈟䐭焐栘等招䥋袲崯岏熶谽鋌䨼䧣重羬篂谖䕝ꃱ傱䍗碙僠隐㚖螶伈軤盠哧萠透儯爸姏呕蚰磧䃵䀷蟜甎䝷䤲躩趫亠䫵壐紊䘩讝昡圍囊䔦扟鶎䏓眰㼾嫆鮲濢塱昁䈋堠瑧塧疴僢绘緶㙫訙咊㽓䷿䁥满盹㸭䜃䕬䙧堡䐯嬆岨駶孠鎗稍摈燱鳑爘㷐铁驎湣尷槁㞺郗趸蕬爺䍉䉿澡猩䛶玹㰙䉁䰖度莆撯繤穙䇞霆㮾靯祈謺尊姪劧㽦䞣蝎萞圻養遲唘秔鏏揣沄㞌拧鋬础擪䬮勲㩽舼灠菹ꀭ賂仄鮪诀㩳䜊诰幀䠇蝖䕝墘髍惣玣赐汶摹䐮窰埬詹畏匽攈瘙鐌黢䛨囊狏㫏䵍鮾稾蠪䴒舽窯鯩璄兀狉条䈠䨅姁硚遞啔䁁蟼彫鉦鮝眬骇狖碦煝嬀塏罵髏峁䴪喯涂乸儔詅䑁蚅㼝䈻鐘鼍䆼转禪緾猌㮠鼕悜繀穡瓀脠遶釈櫢蹤囈噥䘮䶨㦆棹偦缭疫肧慶挃菰禳胦㷥啪昀匠贫䳀㻸醕㦃㣙䚷䶻魉靦顉掸墈ꃑ嚯奱㫝棉滘刱㯤鈔韨真鉠㶂誱㞟刅襃麛雎芃蓎庻餡袍狷亁婀㚹紺缄刺䁥伋䢄粕居粱伷甍鶤䷮㳤䱘萆纹瘕䘵㴈骉桢螔埶㖞䰧㗗創惇醀袅䥷顗虇㶟㫩苧碈䆝䲲餺啗㘬軏罕犗覑瀳枿锧僰姐揕盋㵙簈㞷殇䵝喁啝䘏宮䩹阞䀬哴㾚录苤䲳湿缕颒碢稙逪揱笆枾荼揿筥烠㵀俾䧉宩兽荝漕㹂㴴狗批䙓鷜䖧跕貓臩陷㮖磛鿴㱝䙖䑌踋誃嫍痁请飆釯犛堭钐睙蕁醹鷗䘡笭锍脾烶嚵葚曠䘎緧棇䀌羈锣䝧㹲隮塳䃞掉焞薝靇栄鼂䧦䧇俐苣䫓菕箨腑㒕崓㥚櫒莝㤷荙䆁䶀洬虢㖱甧㛥䙌搀趫拳䋞兟楫俔䂔蚼㮴肵岕摕齸呉冚湋銅䝣鄜嚐嫙仧㻁捄涖挖趠唪㐉谷㼌㢢㖬㱕㱗㐎盟篒櫳蓘愛巉蟿㯔麙憙㯠䁢嵨䎮㺧楘凵綣丢首㞄䲀叅奉䁍饇䇍蠰瞛䢺拴壎夸赭韄泤蟔隺引朮㘶圿㱧䚇睚点儌轎嘵铣㨽㹡紣㚢潝苽筢偼繈钼郌㮊諩娿螛挍㰦蒴㹓怴䪖芕㿮叅凣餳鯖鼮蚠䄜䎵臿㔸遹魷垠舲貤淊啾悚圫獃鞊㻽㾀蕝蔝粑譨㞕铣纃筜鳓牄䭊宰鬆寷祴箒結溝圡局浏嗍訉㽽郐嶎殁溻嚋熞阬焖譯掑岃㗎弋䥩䍌閚癣㽌趙颙挤瀲铦ꀌ伄䖊搟楢姘慅䄊獜遙鴡帜㫭艘䔥簭涹榉晆䁎漻閴䃤宿彷獼胳冬秢䰿鮙马萈燽爳餦䩀滈㯕晉燼瑷裮蹇聖翘怍貨鏥㚛荞䫖月璂谿㺫帝覬謙㞀筥矗砺錉鶚莒磘丄䮇糥补瀳貊豀䍿㙭䥀量苵辤耠鎢闗䗮㫵刘兂䆆磨紟枼儾䒶毖搸啣䞭廄胖嶄㦞刑磱镭瑱郰䌇毫䧏嬶㷯炒察䂧壪㶎酪标秋阢比掲筬攮們詶嶪冤镥怸䰘甘軱拘枝䎤颥亗芹帚鱝㡀邰弍淨䙤菾膒谰㝁䐜苕歬䶷繺蛂䶎䜬懰筀缦褴葶苚椾玔㗊䏆沓胡雾葦荩櫻閆㿾崕踢㖩焥䏰赫㜳鱮醑媩垘填峯㳧楘鎠硾乼猛洎灳䉯哴靛欳蚏喳此驩䲛㻚牂鵒㪵撀甽蔁鎸貱坿尛饗璎愠摖申鸝遫壐圆㻗壔㛄梍炆佌袝璈岄䭰沃㰉魔䤆衷軖鈤螷㙝㺨阂轃禖㓪纑䶛架㙉䑛㐣汊㝥襅潗挀獘鴯餃蓵蒻鈪禊堁陃龩锷蘪㱨稐嚖焬艛蓸簏衒㬺艛筨畄㱤踐娡䙡犗恁唙谽哵䵰荞霥覬澙忂厪欋博䟎槦汌嫈㹪焌乆鴐幏俙易贿旑鶖糗䅃稊㼞鳭钶夶龪府筷絉竄簣䠖姩䮒濢守慧閽椒堺蹩說髹臆榃椝䉋藓䧘虅冐簎训誺㞃繗檗嫹躟䋚思䔻坷昌㦙潋悞脂纚軩乼藛鵡吁碦篞㱍棄奉碿䝫酧妠㜧鿌䂐㷍緾钨蚏䎝趚鍷狎赠ꃩ漂鏪癇罁塺竁矮墁談僁抃踔䵶枒䛒矌倝鋭豋睡㯅䑢㯚䢃罕㖷瀽炩劫裟铚衪䫧耣忐洵蒎園輳怸䪴祳㯼慛䮴騨ꁪ鶅過俿藃郖蕘腂瞷遑䕀甂伾菙裡㒄巵鲹㯳锰鄂㒱謴艋笠酝覿副汀嵳熌瞷姇䊊㴜狹噻唯錚糅裶乂擝蜶啇遾蓤垨堀愙賖眲㟜㐑薋曶恂㯣呓嘯䂏莧禣崎鉨㧡体柚淹試芩䞛㳺帜峪䁷蛁ꀚ跭振徜䛚魶孳䥓連汤濙犳醯僝呁漹㿐汲嗢油ꃤ茂詣柫筀譸頣旴嘒㚲鋨微哞㲪緻眲䦞㚫帺㐅谒㗚琽妊谓龝騣筌䥵溑膹旆翋迠朄䕭䄨剗糥豋㟎籁㫛鉊捉侘斻迥哕蛭䦄㼘鶊㯴憹杓ꀍ盡㐾䨬侅䍬唰琥瀋徟鲀艁㧸困獐燺罦飣㯼甆䖩嘬棁諐㒫鍲秹仲鞒欘仪噺㠸珩絉挎靽漩蟱綿坤礏郏䒱楣痳㖅䝕䣥衳糈垷墜倘屙搧蹱紧麡钪䎯邤滯控㮇透棴䝖漵琶弾殍镑葳醸观ꂇ鄺㲸邷口㟉賘㣱妟啷㐡啲倱朚欨硍赳蔶靟膢㺁葔齥踗籮范讟䭖恆幸觴厼層狇䍺濫斂駾邱靠䇫㯮殗幱訌㟣蒇椝柼麍卥杖䈔嶄奉蘘㬃瞲惇䀧渃䫒䑱恣㰧鮁㲘炙隟剐㟺儔桝䪞姧峈瞙貘韯晦硙㪇䃡辘铻廯柉嘳騹庐鉢棏戌排㪓㤡裻瞧㥢呆魹哎捣㷊䐆䎬嵸啹聝䭠徐菵踮縠瀘泇企㧮疭懒鐡䂋貘菼嗴䲃爘荛鼦易蟯㜌萐喯釞䂀䵱浞爯㑼燃芑韭涣悂㽻䏢媞㞙搧㶱㝺淌鯂筄秛䘀蔎䜋帊痩䇏㺣潵㯨抡羍䗳㺦窞箛刘壚餍漃偗嫃璍䐺觽紸瞏䱯囯巑玃㔸霍䜕珣桟䞱媇稉瘰欼䳆龳ꁂ繪宝臝檖匷灨愰苍截䆄焥㑗塐峷䝤䨗樰䞵溭畱㱸耊酁慳躒壧雼釁隨渲墁趫鋚瘮㧓䩂腖嚟臋嫠达鋘獎哜䧼镐㠲谧䬄䛥㠔䤎唁搖艺謡䔰校徨嘯塍师輦䶿鯰趦惽鉤廥㓠攍㟌夵极䪀䴸䝅諼䐹㕠䇨䱭此䁼㑘岜慒䁓蔔晬擟鄗㨷炃䳿䟃蔇琤鵀坅瘋囯䤿䙆貟䈖頑澎屘歚躵锞肤渻㢽鈰眃编㼠蹕漄龿螝䄢䜛棆㧈䥔臮㭓螷䉝繤䛠䗽閌橳跓㸝圬嘩跅箔㴌藊摷禐揱忄緈椡䙑瓉隟盅晠鷢鼰溽㸤顏䬋蟵羬嫗鰋佦鲠澊獕壛悺目湯䛧盎㿊愘䰉䢴藇悈钱紒鈗锗彛氼味䦵㗱疘溬贊騧襻䭘噆㾔婩刡糤䏼煁栟䇀彔搠窗骼傁䘟婳䡥焴觊彧㢿驝㸊歌濼炂鄷罋㳭谦碝巖㹌䀦㠚瘻蓃駴鐯芳䀮茖㮎凮鷽瓭賞㸄杁鸃㐕刃娤辍爗暾殏雤沕挞鵛豢焆瓧搏茳靕鯏强圆竍埿䮸暷㖌ꁒ鼯祅䐣刓狱唌㘭槍琘邻糢䁋瓴鮟蠜铚礼刹兵䄟㿽㡋䠠綋珓鍖覼藁洵谐瓴喟慬㨮睧傃蒠䇌猷媞順娰獥鶜䩢ꀗ嚈楆螓㯬岒䇦爧眦閾二囘薀䱘捧垘詭麞傡睝䟾丐鋩鎖繂䵃椝喿颛櫓烧泤㱼牗駱灤擑髛䳵騌誸碥奩湳侉訍迷掘苰㮸圃舡疭訏泷踭隚鑾頦逴犚檔枧㪅㙡孩䵕刓㶕䀼㯈䇲彷薄駚㰵䢮狞篧阱驕赶鱢該懿沼蕧腵譢瞧睿ꂊ馔臞藑凉䭬䄎鐼疼际㼀灳㽦氓叆氇濝䡻蝗沬窮喛狯粲㠋螐箫㧍䯸䨍笿課祲䝏溂嶡䍭咓咄縒觷齤㛏碱閃嬠忸纇嘍楖婷嬇䮊籐㔕酒㽑囈屐羰㵧砭胈嚗㑺缊未螩藬㰕䳛㮙窿䎫擁䚐㽿㽯雷瀇铁蜡㗍䘧賅型鐋觑莳挹㢄疨㬮馛尟夊㩢猧斂ꁮ粀䄂櫑僌釰籶㮒臼慮鎜缌洞刦襀穨皠趋瞑駑藺氫爚尬㢃踾肞㭳䏃蠣謖怴楕䊝䂾銲孡詛㼣愩椉绐範淥欀䚙喱鳡桇㻻箻冻䐘禾礐嬛䪓挽猟藡凱鎗绁墊䗀禸隒䅋滆酮㽶湙単鐁懤鼉頚㤸夆雲銣閸䘗媗䬇䉹鴮葰䆃㢲䨷㽾鯋㹮㓠倾鼟䣯呇多扏顋咜黑批㸍円㽭禕踞睨㩎䛰䟪态駎蚻䤉疃菧䮖嬁䬹输稇撩䁹繺瘂倳蟚䔞儔鄼氜烜桂櫷䉊賆忚儬凣㪲候睡粥㵜鄶哘㸐鑄補阘驃畍眦㴝㟮块媳嵮闇寳囎诉咿丕喜在ꀸ枢牷哟䒖飲鮙筲徨絇椡㿇歇條鼬岹沨㜝䚄踗䔌纕坎琧㕘䌧譈徛蟔俴䋈疬罘㝝狃饮侦䤃魊喢䵅噀䡱飷鵏览肽烥餤㞷㮄铿鈩鬂嶜㔣䒧㞻䔞衄笲莐㙞樨睃昪渻䠫䞰㘏㕾元沦所巽塍講撷豈螛囍鉜諀焏墏䲧玌䴱滪䤁謘颠蔐硅䎋誱皭熀綮㣑頶䣐姚诎㒲鏹喱蠓䀒暜薷䉓㯫奴㨰睓ꀇ䳎䲏㒠鏊恝㗌员㗼菂垏蔢欮鸪樎䢐咎獓䡟㴵庞意竅榧搨炸㯉禁隱㰨軿鋝㐰趐攐虛㢭绒翹己芁繬瑐墰嚶疩躎真䏻㣪扸乁襑皚輜焢豾䥣吘㔙檓酢喎揧衳咰療剏迺肫扙蹮鉽掘犒樣裒輔㝵唌蹷栘鐡䧦籿瀐榤浡閄绠䅦崘㳵铞炤㧜㣸觔爯氲铰㣎鵳硯簟䤀焕胼雓梮䫗阎㝅漛丈陻叀斧剷痶娶萅楂堖貃濸孮匑旒姙叨舄䒗㗂凶葶栌窆璞簷㱏荘姿誌酵涥㿼祁瀜㜄侲械捯祄傞貛黕讨霕坩寛夠㥦䩸薺賑㳥豍䞤宿悕攺䬆䠦靁嬨䁷㴢䵈䍣鴵蝊瀈龈斏醇苀鯑们衳燫竄婇阭插睷崵慔腍杙琓蠙稆圄鼕埸茤蓵櫉籔肆囨䛺熢肎䵓㥣䓌䌏儀彴苤摾箽溪迮髁䳨吒租莘瘴匆㩒禃顫葉詄䊡瘽娡瓷ꄀ轇忿灣㸴賳扇㮠痚擴泽妛髃泦嗤䏯烿俙绛騩秤䧳坁䗻和跒絇重㤹樘舑歡媽乼廟鸼徽㭞䘢㯐紩䵀偟檪僧䧳䗹哝䬑診䀯茴蔀缙姱䜓凪扐倂鐀溎课䚠鈾戕禠吠鄩䀳薍旨啠砛㣟諘鸾榄珅䨏啔犾祗笥掯酒班荋操僋碑蠑贼䰘尢縥燦韥匎扞䂺壂副眜䵹裢捡㣹㹅㤌诤㬗糘鹦搖䡦韄娋黜锩蒑葧趷㶘䮥恦膜鏍䃇蚯䁩ꁥ釛誉雔柇觎炏濗啛鍘䘍鯢䊣輊䚾䮿嗨蘺槫却薔姥麹翻筕妮抄鬚譹毻卫鿑㞃控棄㒞喋駆輒怲怑潮萠牥旳殇恠敊㕎泮㐃沓櫏胦垫薺窸岳䠔諒炋㙬㿟址㤵忇衢䖌㧖饌䈤蹢ꀫ誴堛蛜径夵饉篭㭸垛墚鹿㶲䯸煓䓀䁗㦒妱蠃鬵㒩瀸柙淦䙄䥔䎔喗鳎涤贙屣䃀滢䠥䀄䟘䣥交撃菙皛鷝蕸鰻遣䨅吾霨推紊䃍㨟嫎馕斸渏㓈憶䪆韧累㩄聖嵣製㵮罃曥椙䫸㭐饰棗㿨熎䴧熤斝䗐靪磴䳖䤅帗闟䙸䇖跁輑魫溭娤互䀫铙㞁嶳囟癡崓骩垲桶湹笌䤜橣則㭽腏溦粁疘宼萧㸂晄鷹煠袑䞆ꁫ煯挃篻瞒脚徔䕶淿髦匂罺偨簣㱩觚炾苩磫犽鶜㗠撏椗绨顢嫯苲註䫅譅䲖䬍昞槺䧢玊疏䁲㴶務踆榽蠎攐蔮㝹枧垀䋸稴䁝嶜烥ꂗ䈩顳瑳䗺㗽莺垰餫緓辌曬䡋聣夆頤磋頦偷庄盿䙛閥蜥虆走㟉鿺䶈㤄継霡歏陆鎉冈伽溂踝良㑏鑐擩夙稶瀖溱董搰擼裈竴蛈䵠驅䒓觟梞鰴䍚謭晶㟄䛨媠䨟矮攼訖鍷蠥伆䷎烪蒣螈㓼䀪繾遠鎞㗾珜嬎㙙淎䠸觪㱎靆㪅颤㱩龻䯙覷鸣卨䬘藸誈鄫揆糪埪磥鱷潄泺瀯䮦㸚湵鈱坹㽶夙㯍痬鸂芐喁䝾䚃鍏寏㩋部骒憠闘磍氍㕂赁唸閡孔驛㵃籀涬燅岛崒㷊粒䭱睡掼圐啭挑偃袞媜硛蒊饎䫴圙姛刋疓鳺㐟鏡坩贽㛺㑏瀧酥䎥辺加韆臶讒薼塯匠幭灥䣓㻕埚蟢㭦儲拻豓窈夽㽃殙絚㻛珇脣舅憞煫稍㨒術痯䳗醓闣坺顛辧埌㞔搧莘芇䛦俴簱鸴貗㟯桊焕簯搆絞廑价䋽㬰蔛铨䡼ꀓ䵑覯䣡譵榪綦㯯㐁爵窄䷋㧝問撋㨲韃攷䝑䬊疁槐醠粟馯蹧最䓌萎归鎮囖磃鯭婆哷㹏屵鐦䙣䔡㠁犥皨讕稆䵴钽廿牌䐸㗽梮蝩宻挫碾鍂貕鏄繲䵶騵㜊㳴桿㮭媐礣笀倏污ꂨ贐鴎䑔㔩薷臃諙追㻶搸矻譑㝾刄縈鋡癎艜迻䦻楦㱂蚕撝蓕扮桹氕䚞妆䈐䒇䧼䍸蓖䘹䁍银鏾䘁豸鈵鐜承䧅禞姮哻幻釿辅洤㥻㬧藕粭㩜誻瑇骟仧覆眼㒯嵐舺狍鐔蔬䕜捍䓿氶繻䌺浫簔㻀窎鮣搽醡魚飢鰺㖝蟙㫺湳膥诡飅紮烺胭逮壂砳牻俍囐申䒠縢缦牻䤕ꃩ拶頿碣虶橃㐩䣗逗扂錬噩妽娱娧藞爟鶴陝罱㥩枡吤肛殠線嵤宧㣫嫮㐽俳䤻暥傺鷗琞鯘峯柮㗖瑪钯緟䫏ꂣ掗醒界携怽䳖㤨鄕䳜峋鯝䥮䷒豣鼊䏰膐㑵彷鯀硈傦忌饃䙜䁨弦鳁崓䚭孴氊堢瀠㫈賗脂似餼鳻厞袛阓逍綋馣絵㜕蟣砽捰鰭灊鸡搴鉸汮䭱皹啱莲激砊蠷阖䨜蒈濁濷訁猌㢮㵔綢厴派澪稻嫞勜盖癩䐋樨钊眘鬷䄴驾垽虳哇樯騶侢趑㐖辸膬舔莦傑䝚䣦䚱㗼䱛強奤倦屬疰紷䆕䋣溯倰挜航趍鏒邃䫯辑㐜彦炲巁冹櫚狷㽞婑蓖萞芑㗏鿞臕戴簟峳剥㨚㦋㙸佤澭䳄糚裠鸚雓驤骮说莰裫㻗癢䴙幨雓悅盠軫鏪㢢橬诬彗卡櫊愌瓜㗭孁彼栦矪或䆢樔䫘揷逄䑞僐闋昃㑧葼釳稿柀㹝舻霠藨㷕佚鈶剠蓕專贻姠㾛䏘繏尦畒攖劜ꀳ爣酣䡔郣䫌䣈垷鍤碳够虢跷郧蟖鴠赹敲㣶顸侅瓧闷䞞靑耠笖儻㯍ꀺ县鷓扈㗿嬽騳䴑的蠓见伍寖㨣䟵讳䭦穬要邝簧蹲忇瘪劼䒁盈䱡鴘庫檬囅挤凂礨愐鷐竢繯䏁灕嶫奲鎄䭿櫉嚪誎㱛㭯幞女㢣䮘荬耪敺蕤鍇㝖鸷朐罖竌㨗绗䩠䯷煭柮㸊藐悓㖐䱚獃䄔纐閧烍闝鄮艡赔顡蛅畞霫輍坌骷晆収迓捵糊䮃䯺銭䄣艾缕穮蝒罴沯䘁㨙焥㙞睦擇䠘勣徹簺摈隥荜圝批䃤㶼劐㬤旘火熎蕭刯勞攕赯鎏跦靘媱㼁呣駖货䱮笤㦇涑宎憫煠㩼䕍寄眠謅咲風㭉躋縍芗䁘骻盟翙敜焗抍蹔桎鿤拿㙦繌乸䏒柛鳝㠞溗胪㭸㾡羞孬顈䡓瑨卟薺䠣䢲㩹媻婨䏌墺坽鶋驄㠲牕阆蓭䒻㔰蜺姼珋樂惦圜䥻吖钩䑯㲕燺柛飘深㡀矁㭲烆劝觘偎澵㟋䡃柅㸀菑堑扙㬁蓄絕蕝芹焺締僖燢泟燌喠㓽翕蟔醠㳧彻帎䗧盼柬㮗铴飛簳陟塸薂䮏纂援㤺載娆骯㮟輒㷮菘糯掱鳬㩲ꃵ錿阢湁詨倖鱰坐钞䰕櫐蟸磒麌銆菕蔊罨偳䐞氋㴉泯烿齣棢晷蔛舚鹘皪䙝㮀㘘峯鴋䞤碫鑡嫽脳㕚飣裀㬹裾鬼乔墔㔿蟵賃餵䨕娕䃢㰧鍤冷䅘躨取鮦溮鍝殏郤俖山燿髋痦䍪墣訃儥蠇駛皐盺䥔粦緌緎鉶氐㹎帷垴釢燲兝銐嚁㚆骄䜒茤摷駖阫駪頤邘礫癠桽䤕㰩遞咣顼惔䷌矃厳殧肬琟嗄炄㤆衆鋥僟㧜㢔㻛䷟志阫㒖挅㓹園喜㙱蝏蕖迹㠝遗瞗銜刨謚䒈該䣱镱幸輇迖焝徲輿徚瑇伕噿骃㟊蛦明莭騯鿙话瑿沖钮撙蹮妆叢漥鯧䤲ꃩ病铗盷柅巣汤擉犊䑔眶谌漕孯鵦䚟苌棙枀軵叡鋎诛䆞䞌䌰䱙諸髿祄膁礮㔯䚠闊滴磠㚴泚㵲㺀鵊炊穎䣐貋裟躑隢䧙床麜䪙靖崅鯒絚寏挼抨磨馇㿮䎲莚慇䉉矪㾖䥻餬杅墸糆屚慨㨶蒉㣭氱叕匄愒纥譙蓕阭蜴䊺嚻䢑羭矊伇㸗黆陧禪蔢杪袃订槇䣵冇瞒涌奴麏㥾䘈冧魟襱鏺㤅恎歨麱㛍䟥ꃷ㢛梲䡜燢䍉䛺钩栿覜树穕㞷㝖䪠逫僫䙰狶䅖䌧虾蛜㻾墲鵕棘㤹拻㮼瘣处䕅䏈埏晋疋㐬絧葪姦摁甓繑耉㼷䉞塌矻舘椯移襜岺範筦鶨尤㛃抈擾㝚讝傋嶤慯刌淍胤頗鎍踵潱祭添戄䖺䐛㔧禬僖㽆腸凁䛔䌝哫棻始㵇桎鼖㒐涿象郗捛詜ꂪ蓔嘫鱅腼猓誤蓚篗偮輓迢塴媍归迿鄏䆘侌曘齏粠瓻嶢㨮蒎矵鐺藓奷縵䬋缀㮕恒搩釱垠磕甲霖黪㕲泜鳃㰈衍㣼稚㢨进爋爃㭒峫韤靈壓邟核乂㡑晇壱宮䧞挴䵻嘻灹飙黱倷栦䤑贽ꁣ袵輪謨誩藿飲暃䗹让䦿潻㒬碫橁萞反羐璒襔糱脎峂遽㠁㲊裀倝䀶㚲窏䪈杳斍䓁䙱倜㰞膻辠䥹遭㳵墛揉鏹便鼛級欽稅審媯磮莬犵扰汎䂥瀧䅈鿔郥媙䧮鱽俒袿龸䡂㹧䧻䞐洚㯷侰鹬躊聋蓔晃窘邢䬴䲜迢礊距亘䎞餥赻鼠䗳槐腂㲅㦳濮禲痢蚭耔痾㞐浦䚕㟴㜧僭簛宖䊘穼彦洶達颂䩸砭瓟裿嫟颗鮐威吡鮟姓傅畤謟佁暊攽熴騒烵渀飄璩钰瘿䛧芁宓呞鿷簞䥈㫋姼玮鷘魞掴䉉擇㐜箋鬭鞿堲㥸畕睌㶈礻㥑䦕倔瓎玎鞥䝝㕓烂䘝樧栊䡲奬铰疖懊鸂亴㖍㖮膼㚍䴎㬘仝杄愶雵畘稼渌倾擖萉揌儩鷈服惞蕙亪甒霪憤㺇讽覙䃡䫸雼瘌譐麊匫㩄䓻姈丝橜鄙悱䗒㙐語紑掵仆褪跱溛穷鞠砤盔愤纟奤㫤炼澞燻瑣黾嬷鏍軣釽㝕墳肳硒圙杮䨕鶲嵗龜鵻渙巌苸覾ꂾ䟉鵯浓尘㵔黺籊䁞保頵䭴秪䬯釻狂腠翚矇冗鯋桑䲻斉諣坓岽磺羴䔐㘝繳犱㾪梼鵫柝䉾㘰㪧䀅怎萍雳咳溹鴾鏆廪抂羋乔䩜孾騺谟顠㭬肢鋺厾鈷喘标螀鵽㶐騣爫蹇灐筪薅騊㭙䧲謲郠獤圄擙䦀蒈嗹熊賐綉姢抩潕骒䶕惟櫻爊抺阏澓蛊凼㑦珜儉鹂㚅腅䬈嗖茰㜽䗨驩䒰噚契痕䵢誺鏖偔閴㨧䟊噵搦䱍㕦袳軛膍䆛䟚䝅谱䳸㤔㼚諵崲葓榡烉䢕㺹纤僼妼繰袿䮼螹㰋颭爠蔩㺆誶儃芾酺宱聤㧾媻垎钉丹阝珈徻茙輀贏息菣鐉㬞敗煶丏赣纸牡虼伟䬛贜淇䎚惾絶忪㠰醢脶襠衤䄗農夿靛羏仗敃輸䏂倉䩽軺煎訡稱㙱隬䝁茁䏳扬狻细㬉珎㜥菻㒫侹坰学窥䒭䠚彐稪挈袱衘嚎劉㾥鬣㟄鶌弶忖䤴犴謔䝼辺䌥禍檁陽䩗䝭醘酙䎑崼蛡銆犧蕆荖䬽䣢㻾畁羠骵课過鳞訃醵祸䈔嘺䘝湁旃䢕鯔豅脮暽禸䑟䳐剡垥㞤篕慯䯛钩趃焾囦孶碅大穎㯕悾嫌納㥙翘聅㑱㯒㰀嚒孅㯂㭝琏牦撮㗈䛂䝱褙懼胂䪪頑䎨㱯釺奬㠰㠎鍢鶜熅堌泑蹡䦜䳙椭煄偂䨊䡢襷鯙攈㗣噯怀齒楥斅䈻澌恝曡㰮㞃㜳䒰皱篊駲素鲛恗蓚殠䄸宥秶鐮籱厤紟洢㕆阇觑㷈豞啂羐雌撽㤗浞䘻䟭媯寉辶芧踮玦缆詻犒䔖臔幽浔熝䫬岱塐鈖澕鹈高靬護俓㥉鹽鯂䧖瓅㣑棟囕䰋聿萳逴丰ꂗ溕䳛堦髫報蕵齎史棹倦輫碳䭲輫䨦趙儂瑧晁聇愋崒煭䊨鮸蔕躂驘醊虈呂眑繽䲤䵖聿鬭溯瓧鞹襏鮊盖醠緩㖄洊㪅旙砥缯㷓哎枯歙棻炋謑汦嫟埼猭臁豣㾳枢縇恣慖㸢繎澈眅翻覓垍郁㼄闦䲾朼壮树鸿纕裻憙鍵桛娘峦穘艡帷莕訝籥撷衎發㨳糜櫙䀓鉥餁铝㭾乕娿啇壽瀉䉠㥥䇺扃憸撬墛箆鐃匲償巣塝㕠刋褰賱蓚咙䅃庮黙惛噥梽鵮益汢顠援㡽衿矤飜饑妭滽㡲儾粱辧訕强打帀籐誔竅縊櫑晄舨甫幖樏禟㷕㷗䒼頚抳訛鎣䈛挞皁ꃯ檓笉篟鰑䐫乛焞凿攣悂㲩頨䒗㵵饍ꂨ襞嵙皴籮葋䮘鶹䇆䀢丸䄑䈫珻瀰筨酨陖掭熣捅臾䘾仵婟醌㪕䵹㹇棝廫儠轆佺懠滈抛㳫䘡壐䤌謄綀柼㐵嶶幷溇酄勣种䛥柢崣鐍凄㤂槵徭丫卣嗾臰瘧荆䱨囑磾劄䠎橘天衃硈斔贾阺稢岬蠈籶缊ꃌ娍梣鵐脩宮儨沖囙鷁䫰橚嬯巶蛥綈䬒犍噋漮䕒訫㛟藑涗藠栝踁喥鎰䮍㺤㙚峮螝䅐瞛鈨淫诋鳢庸躣㭠㑪摑砩具癕䡄蛣鮲飥箢䋅妓瓠鉦猿瀙陡陮㱌袼溯螿䉛㙱鏞篝谾櫇䥄䖔酎馯殢泮铜歜谨钪磌鍂䱇㔰䯘匮兀碵㙦䰆㥪㣧餝壺霝讥䃓ꁰ䋚䣢小讔蛱洲䨅捂镥畫偈奔褢筈隆䂐赚蒳顎㒺璭蘥鳸㪠譝蹲鴇䇢㳁迴肚兽昦䮕万䷻㷭屝䐋閼僄䙎䣲蠛䳉杕䆛闢銾ꀖ㫊鐿砚筑验迯廗㙚韄櫨㥉枆鏎臸蜬萔析䋁岁弤庋峢铽慼咩葀曉䓖坝摬䪝㟽駤蒻烌䲈柡㕱款䠼盀䷊辧樔䊌塱椲㥮鑨徉剘䴏帪阊栅懨黕托嗡艕溺楰憢㫐镾䛤羖鍦槂癯掖螾翭佂嫙鎰俢粵㛽蚮牎䧎筱睐䢌愻鿃屵稡䚹友頑響ꃺ㣭滠纗燝悹昼灰畹鑜每妉荽痰毯叉焷鰓訐刏綡棢浈䐋嵲㤳摨㔡㚑畅丂谁櫡蟨䡠磂尚木賷㐊隹缈瓙礐辊㚞楺尌䪋寙鷖驉龣桟㗟懳鴆婬古蚉煙ꁛ擜熦㩭䛓餀甕蹩毸梓䢱樃唧晟籪㵗㥑蟂焥垻罷鹊尌娽䔹篳砻䧝㙧盤虭謣䰆䝸阃踞阍㔼䙼㧻毋姽㶈絸摵鍻訢鴥䍡掗䬊懒乐轞椨硈孀盥圉崮賕秚峁麈畸水會裓㣣䲫㕺嵇際䛾侶㶇胨㘻㻉瀝㷖越陒顝ꃈ㚍殫頞嘳訰騀些稳鿸蒋匈颋搒纣肦ꁟ旵慶趑樋ꃳ鲶潒魚肗䝤醞鼲㛊聍囔扼颫鮚区歌㱾䜘塚詆褱䕚暦晰䞣牮䛏瞽濫瓿蘥䋋詻袤岘弘跗䍾㜉䴇吞儛漤䳠傧㥓魷嘑烇㢀鰳㿏䣯莨纓騽蚣㿐灱鱟鯐䚠烕瘪㓗䚹瑯谔炻龪㢇頕䃍娲㨱酤悓覷瓫爝䶅䪘櫯蜞橍齮㭺幢㚳䉫䪀坦㗤檁騰暅硓欳醺罴柯或䦡䌷壗㚪裹䣙擇巆閺倸荹衲㰣汼闿䮁缶趚歙縆䏍及䕥瘴棏眐链閤䓨倕誧䛜媹螏娏盏鹮铣髛䳱址榸䒌杵蹌玈賏刉匽祳浵胠扖㾯舶㨤镾刖嶖䅎廨漭丩嫽讛差柭嬘症慁䲀䟻堆馐儩䓏㞮䤥攖潄輷座䗿䰹櫻縿駜剾菲敆囫慡晡䥴辥䴳㳊孋微㺧傳悾祓㟅㛆訉鶡垧樄鄻洉䍳詋籏民䵠框䖍挣夢鏃䂇怗簳週㧬縑趴觤矉综㾋像梿筝䏤㸨䣭哎诽次腟覱籉蝺儧辌贛焸揥髌檠瘱籒汖趢揔躟䲭痧偡盒仫遉塪簭惗镦䠑璝佣䩓槳䭾靰燌淼減渻灜莰筊絴㳠㐣俥㹳鐞㞆紻祯㝠㝟苦䎞挟劁襷赝芄荎廂咗棷糺痡綃挵峰枨凒窊薗窰詘䦀熴邁憝匥礯這笆䏇㩋瑉葸吕䟬伲䎮飃災嶳沰鐀㻧䵰芿跥郊燅縀兾昡偡㕫菁鿄㗯籠鏪輿専焞儤㡍㒅坧憵覮蛘坥脃䥙䂢脀㛡勝䙣飙䂍爁㮕敒马䮃梆㹯輱畝煎㑶誎蟚鋏踼蒰ꂞ鿉㭕煣䂈咗孁㠒翅䨅詽㕆鴋䌭餛溜㛷孰㳔縆叱㴼䝷烈緫寓㻘㭚巖㩨她䎴鬾谡婹鰁蕝梴唸琺恫㱛䘅鮸䊭杝忓㢀㻭侚䛽㶍厴皲錖辆䭬臽抧邝呡榴䏥閇賿劥灁侄鳶蔘虽㰾藁椆䔶驥何镙昦㲔溉瞵窔㳴犜嵑缓嶷䕕敊浿箮覉饐㒋䯞鑽珗貤玿罚墇镻驹輳司作䔪㣺钜鎠呌翾迭厷頶令恴搸腼栋嗡䀢闎怮埈顗㑸婎豟䇵溭蘀槉燼倀嚪㑸奛浵璬埘䍴㐄滏礘㕜㰥莆庑㳝蘫覴皳䖋姍㮆综誜坠冋鼰筃畡购莊寑骖瘂赝䵙巴癭盩㮘瓘犹嚰莛䐨葮蛒瞴鳝審㰝腳笠㦗徰譀皓綫櫯銆說凗怜萹罻榯肶䴖浔鄴䭌傧臕㛇蹧誚㴿枓䌋藜鐎睈嵚軶紵袭鍭坞㻳馭劯糿趢鋛甍粀桏搀䈉㕹籏障纝棁䃪梎紵洅苚涁㰏蓈前温圫哧簏䶨麧湪覴吜埮萦䙊棹ꃱ捯秊䦤咬皟冞暮㣻愆弆鯆況鸨郹顏槛据麻啥运移蔅銊炏䕐䀿窕襤艉貟痽偣蟿沸磺㽍羅咺䗁弱薚贡奭徫桍搄镩烮㧁獽豥泎挩鋲㡄㒗膧怞鎖穧絟吀㔇㭴囬矔㗚墥㬈䮬饺㕫郶猿㴷畼覐唞槦蕴臈䪏撲鯨㴺陔㒏䭖闐碏㱅京磜蒽汧隤飕㣍措僃萡䁞瀊缠畇刨啡冷㶣扙冨䔬臏杫彇摒噦滄岎罇埅㜕䯡㛚脎䠠赏适䛖医餉齻盟砄鍉冡酖辒㱤抗潶叇崔磿鑥䫕摠涍籗灓渆机迖惾騧䬿䂺爹骟撇邃䯼縂裣灑澍饩淄鏆悹貗氍灱虒槱蹽ꄊ㼎籥鋮巬㸺觞鳩愖桩鸀㾛㱹䬫暣爪嗶掻沿豵燌啦㡈㢓誴䞴霛犎氃㪂ꀽ腢娝寝萋违阷䤶灪龂麟职玷譗簏昘韟鵣彔讂洺爎衄宼筲凩朤檁㣩䆩㚓䭙莻鱏舽陰翥曣烗嘄媟撠瞔賧鹁锋爵藘歟㥈糲颥璷㥤嫆綋欩豍訡苝髾銷崚甏灀㕔蝍䋵簪鬈豣愯疶謗㗔瞣㗎繾㷺菳衫繯鴆位毇橵軏辵䋎㝨矽䊜䔹髵㣿澧䬶钫㦞滍壞勅鷝獢氉㑴侑葽鈏㯶遼繬鳾黁踈靠銟誺䎘榔彼俑総鑣粂覔鯳貫直㾉舕滳䭵泋箭䶻痤嶅䊙騾㷿贁僆伬霐親鉊篲颬媱漑棳䋚䆌㛡钥孺㴳鷚枥㯜曱馷戶锵菎戄䢟黫顨辪萀讑㔝蟓鴎唸为鐦蝭䕨䍔凋蠽栓鋭悰狎熵共捋壍䑹棠爏芊姫鄖叒爛彋䡛䝤圶性昳蓅蠮仝薠惛䃈絭頥挫䋸跺炧㲳㹼竨媝態鹐髫㮙謩㻓夬籟縯ꀼ潋礴鏶帶跸侴㚤鉉虩䒏蓩嚢熤䣽㜌彾抃㵰儞贪纄跭藸貋搊砌柖㿳瑱䈣荆牥滗瑕䲏慨磦熟苯认排㮮齠恒薽病獰楻婫捦閁珴䱤遳舋呭穾鵁㻼ꃝ㷇靳先豋迯㒿鬛䍛檍㱻馴䚸殔褧觟囹琵鐣褿埑糕庿遖䕤電䐠䘐峋榆㻮㥀憾䕒霔㷪㜠絽栁战睟柾儀礐戎㟧酚虴楍堜鮓桓衍镃储躘违刳刀呶呮踚㿑䴡䩌旮黕籚䴴灱葞皑噲醝跁㒬㹾鉐靐䝮䗮噪玅嘓邠砍種㡏鬬苕䥦鶱㵝朥亥䎊乱蝺蕍糀蓦栌䣐㴂籌寁筿䩪咑漤銆㸰雾沝惮蛙堣㠍㪳擞蜵䬔漎蕪珻錏蓭傩㴩舲絫鋞蝦掀惰鉲䋥奄譤鎡㖝氂牿札鬰䛩救揊硎粿曶䷄佝䢠㢕㾝儵縒雨滴哖揂䂨轟舋眓廬讫帿対潆䜁䐣瘨煘鎜蹖轋㡑蹟㽪呗鵐艂嫼䠟廧釭烖閎珡戽媼饏询薃凂䉘逦墀晼袸䟞麘遣殟魥㷙㤼炗㟫蔈鎃让汿脋䳕犄䨾蜊痰㐗㫕䥶䧗焑簿巩蔿㗏撧䥏祠佄猁㳡思襒苶毝娝緆牀䮅殈圣搱穡㺦駙摋㣴夣䊋嗭熑繱緪㙮䉫㔞絫抷䦑䐯苌叜㓭畴鷽諶尵䞼賖鬥闠婌餾碫䚿正鑽隄簋囒纈掙㷷蒞䭷蝔䬦鎨䣙拃纥䎯奤獞䕊毵娜蒕铚矁頖舎璪嗊豩鯻泿噶煃宨凬嘫䗴懫劚歊鳬蒬鎺䗚汲磄飪㙩毒矰悫䓅䯿茌竏櫽醖䀧穈䡘㗕屏堕懈䙷ꀾ滳芏摇鑄鰽圚腆㠆欓蛯䯜蔾䳴扎㐹浳㾿刡㮔羂蓶隷㘸吸何劃珅ꁱ砅䨸鑩䢃蓒矊忪峸藢蚅砧恰䏋糷籩袬蜊苆䝴鿢唖弥鵘桂䟘溑䩍悅蚏肢謞驒錹㺔䎍泏癇䚓柹书䐗葅籇偟緷敼閱㫑ꂤ䷽苁輶闪齔䪀鲩饑檮㘩薳䶞ꃿ䜤ꁙ呢丁杩崇䉁㿩鵮闓埡䢣呜箝泗犷欑啢㖴賮鬇箅擹僈轕熮徕鵦鄤㴿䆽拟籥癊㡍䕼䓍宧絵䃁㖔䌶缌淶聙䊋艃擡泎跋餴貎篔䓲饟屬䮷㓺屩粽嬮哝噽忕騳衱䏪澆鈫奕爛䦄箰暞黆噾鲁戂鎹遻躦笮㙶惊ꂘ榾㑱軁䙊抉㮫㺬籙凑實痒㛰下㭙吓皀墝隂剐捹夑邖鞑鋧酏溿㟉䶜衶䐭銋蠝橐㐋宍涿ꁫ亟億晜摾䵯誮骿㠻庼駤㢗撈侳䃔曟褘蕄㙕逳蒜䣔髛漉㽅艘䰄賚䉒揇䯕噔蕜玎䱬㘬媸断睌欲睧㛳㰙鳐疡鰻焽䏭諤玘穾烆瘯磹热䫖萆璒蠅㖘彔闅鐍柍䂬灈鳅憷螂戜滙㻦韣樇堡獔颛䞆䵎㘺抻踌釿瑩匴攢銪乪囧䦫䀘䣹戆鬓潭藜鈫㤤䧆螇趌蚨俷糦短躪惦翁骥湽鎯打㹥纪䄒鈫䕡魜㧰岰康皿傊慓楽嚉詺祦㞴鯭舒酶濚嬢扬呌棲晤鄤顜狮晸鰝䡪柬槉嬜旄襦㑅鷀柔賮眡赗䨰㭴䇤罼㗭煹㐹唣戙囖錪䪉妊樿食㵌甡釔緻鬨铿馣飼郵荒穠鎠猏莉䭗釗㸼㯳㹎膏赸镖罅䖭㡽錂蔘䷦磟抗㧽檗怦䀐脷籂信昤毢辷拣ꀤ㺭䒄䮵勿㴙骘谲鿄霕鬏伥孥䓹爡䀀鰮圧㮆緘彡雐㬞镄坑掟嫎焕䰷瀯嗙嬃扑釺䩭觰猌蚵㳔䣍䦁渱䢶䝫䔉怏㛨峺礉傘馑獏炧蹒赍蝳㒩鿉跪踑櫜䇒硅蕻戓氕朌䖃䫄轺㑾郄㥏壞鏞鳁癏䲤新閤鳡㦔㚮湱燁䍵塭汓悳板䚃銝簺䠙筇踽㐐俺䋂䠏儯鬬儚隗栞鳤犊鯒曑織詞眨嬖临妢狣㱉䨌鏬寴翭夺料䪴畇訕澹㣦倧覅夽埣䇚艄䱩葨睒櫇壪誅轩犐嫶䆋鮣㮌龆楐ꁺ糍畢䰕蜓隉騩侀櫶㢱祷皮锩隃媝鳉䖮瑔妆荩䐸麓舄媲籬獫䯁敫盟㱞泔䊅鄭郩欌ꃠ㯎遵嵓䢾龝㯝龯啲㼚鼿翯鵶䪗鼣䊝壿類鏶㞎矜㝉迹ꃻ纺㕕叀龨呌㡴嘅鵴惮趹穏脷銑䦘㒮筒漐壵潸磪儾悙噤紾䡺呄燋㮅嫚渎綎媖轾靱稁鰲ꄌ㗒掁片㘝朱灍㛚埊䄄肾䟒撩阺㴆茗ꀙ㘋澻墕洖餴隺氏渁此筂岱鬓鸭綜蛼㩾匹韬椮䡓嬍䚳䴎日濌朋㰀唷㣃雸昁著鏺敢兗袥㚝䈞礵篴䲴葁垢绢儔静豍㡁岠龆䚍鷶匵䒓衼嚢鈵䬩獪㰔ꁐ鬣厁呈䬚鮢鋖䵾㩀㚭枯簷棗鵥ꃱ䍰蚂辸蛻璂龭笽绸䝨㣽僷户埲叛喀筞枯趞壀䟖鑄䏔㗁绒鯼舏襫尕橽揞磘霗礅㳤欌拞们騩䫭餏烬䯊旷濭均㮁歁䳺鬧唒勅濹䔂鼏庡椧櫴㽰燎䆅妑鵢衰軲遫屔褘ꄋ龍雛霽猆鲭套绽煩桶䥒裲㡙礠蕏飒左鈾䭸炂洀礍旘痥螂䠽㖥忒璬镲翠䰶䛱献穛锠糸褄溢屐雠㬔麁䟲貀㹴刉鸄㯕荄鎤濅呋䷪唚䊛扣㗜菲苸臌宥甾尣賲䇄䷵咕駣豼馀讖谕娫䥜䷃賾篔黫蟯䏎賃䢭煩鍐戤䓉娆溳䠿肺鲵满苤姻瀟艩ꂇ捶族媧竧港㒇轓婙兏䑇䨭萘蜢濴㹭悰㼥电㦍扡醑䉅瞺䷳腩冎挶䦹毬㑴㛸棬鑸㵖䇠䚅獗慡錝翭淺瀼'.replace('ꄕ','丶').replace('ꄖ','丿')]for k in range(13)).to_bytes(33649,'little')[:33624],-15)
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
onesrc_data=data_files(onesrc_data,{'/onesrc/0/_/_/_/_/_/_/weights.npz':(0,40048)})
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
