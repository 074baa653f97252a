# onesrc tron e30d1b06ba
onesrc_data=__import__('zlib').decompress(sum(int.from_bytes(('\x00'*11).join(t[k::13]).encode('utf-16-le'),'little')*27925**k for t in['䧥壱燜鬻晈桁釟䶤粡蔴绝篝䍭墭鹻驉鬎仞㖖睷䅁蟇彛絖㕼傾周瀽玕省瞍癪㑆襆絺䀸䔲跙謗鱵梉藰鏜罦旨蜈鱻邟樅凰痦援侂务祹祸浡髆慠证顶鵥餏诡圼琩焽綖壇髭薸㢡娩鞧尦䆒呀腷遍昜䗚哴粇氿蓗釬錒荁埝栗䖡梿裴汌瓶鏑敠呕鄖㗀尪䱊穧悭㻯阭鳒鵽牱瓛徂辐泡珂紭疕法陇燤鶎ꀕ愯㜏卷稜ꀣ序滁樿腖鍂深撲醬迦盬颌㻭痌㦈駌䡜䂤郉䴩㱜㯸兵䙺㨖痽窎㙝轛䅐寽纴毱剓謊䩤雯娟挛烗出紂台剉愵梜犀鷟㲂鱛珓因槥亭蘿曗眫瞕爽旆㖒隮䈱梫葮攌闰䛢䌿伪㗠脮績㥤㫁豢併悟燚収璏柀卧㱊煂䐃櫆渴夒酬昙粷逆鬶婞橖埦妞楷諻㶛涤屢詛蜐调懊䘼垝譥闇礟瘟礚跘恆瑵刢鲁駽誑䫅谻襠ꀸ䞰穅掺玲蓘宔描鶅鳓晗鶡麭鳋龝䭗㜴硌鴨摔溽暋曘囗欱犷史毌瀀㠧橧堃槞閕胮亭咶筆蓀訮旻禜㺛蛆舭擭㭽駆怄鿂㙙轃澄靠瘑獣瘄禸櫠柪罷肵書䝫錭桱聊斑夲㡻㧣頳起䴄䎛殎蓃㲿承䱀秓角䐇䖮靯愸睽稱㤍湴聕䤫譎蕑䅇梱襌椹䏂䇬鼷腦湪郮咨怙䒻接猰翵㚼葼獗蕜曷釱㸜拂凹䐽䳔咪笘萰㮮艸趁棃㰁筎䟮舌駓鍆薨鄮䳾堥鿍鐀㿣往喲喳搘愓圝扼柕鵱剅惿阵㱯杬錨蹬恿嫚㩢濦㸤猴㶽㵐叓舲炚㮫斛瑶茛㹺锏巗酉讴饣漲㘻元继埕鈥浑瑑壏㴆飅韌櫟掀䪣㓍䞎䱕践鷆些輪魨巫慛畺旮泯狮䵷曔蘫呄㸳順晛璔確䗩镥䯧尢㥯㮨蜱㚞棋龬㙂釻䄺㟸㛁蓏郈㫕喬垘廖邪縊䱐阦ꁯ毩㦀顤橠籕浑媴孡媢烘毩昩鸐碁若䐕浞迶䙰䃾孉赜霪鰏服坰㛒帰媿㥮䁮㗧诬洛罒鈷翖尵噎餰㾒朶鈇鮼戱遄㤮茠悍蟁锘銜紪讞沖暢窡尾㷂訠蛧䖃诋跓疗暙绻墏徵嫱椃煑幾贴㧱䰜䷨茠ꄋ葃躜蛼敛捂纽䗤㧖䵿䮔宏錶牌鈥毗镖焼嬹棂欵觸䞹迳偵濧䰅餥抶淦蛬䲇欪蠒挽汕憱䴦䮇䮭淓䟹蠔兖齃豪简禮壍朖齉攎驿䁕䐉仡蝑隩孙䗔漉靯檯狨㠘寪墴慠䴜伨䥭课摸圅梇惛䚦砻鮬煠曵畷屇弔笤靄䠨茍䋳ꂒ魡埻珕䗅媞掏關䧪顟㾓䛿癈昕㑈麘䢕栻楌欉饔粅簯䄆䊼订岮䝘娼塽驧羣饗觗耞㪷繈鮧䅴䃑䵞䢸鮡藄渓檹䛺雒很酮䡃鹌蟰潊㰒慈㸩经輩繚㓱磵䫍澋䖼汸杓嗟匾揸罚暑哐籎㷶噄氅塄㿘鲳坰垒㑈㟖宻䉙㐼莇敯槤䙭䰷犽穒箥鉺䊠褶觲疣跡㢣憽輗溸锧軣灢螶䄬茞攄缅萠觖檖寑曺匴㪣揨膭嶈橎艹嬟旌瓰瘔恅雜鮤鶩礳絏芃说橧恗蜥啖惹覓㑚鳯ꄉ兗辯隢曑暔㦦䢋瞐䥫狉瓰䲕彅䵯钩噚徸湂供騠㤚珎㔅店柈輚篛㳴獷廿嘭暺䘟砏粪膒㵚䣖裾㮴捡旐丫瑙琱㳍㱣䋐孽薁陜樲璀噋煞并祔衔觽韕鐐鳃頄倊躗襜灳䟃㺛䫑籝傱峳㼘记蛟㦇邊廊睾叕鸉癡袇呡秖陑瘣蚚㰺哽㿼㙇䔎囉誸軧阹鍄躡姳䍝䙖崯蠀㷧恀臅琜薖朩饜㿺鈑嚙铥氙䯾㮱敺斜隲㴲鸥緌嘫㾡鬖芚釳蚛喏㖣㦈㨂愬鄂鵥鷽䎤碀鑃鷁詳俜貂鳌䶎靅县㱵䊭锳鍧贿尼脙㽦亊甼䜞砃鍌譁轮宇㴙払頥柿䢾玼㿄暼乪艐蓸䆫硴䯹㬦粁嚼蛘䄹备㭐浵㕐昐瑘澶戧澠厝聦宺㚑愀㿹恷緁琈墁壞陞棜漡猫湩蕦䘹鐊嵔䭼鷤萡挋摲铪偺豪奻窓㐚黗䷰杨兝妄牳臍鯪㝁漪訶胑涢惹㪬柑瞸㜟煹剔麔婚雅㩆敼塨昩躜筶彐儯邷禖羄㹡㻒襎楹畗䢵尗䥤ꁻ眉楡䆡乍鹁翬謭䣍諐遉窵㽘ꁛ淬铯ꁨ豙㿤脮仍氿䀊㖺谵驽换㺲慕ꃝ㡋鳍ꂱ頾穹昖栻䵗癉噯鑜听濷蓖獨俇襍鸚抇髽桉㵔侬亻嵎賋杘踺氩鮸愨詄耡眗䇛妥䢲軡僀鰿骋翄邺鶵訜㣆钟偺鳭舐诶跾示赸秞漠愪蝣䮯槹鿓䱰䳐掭嚩垺㱡睺鴟抦盻灃䩦瞀㓞㐋厹䆻氈䣲䌥訟ꂯ㒰檏莀櫄囹㵳钽芋熬繛鄰匶揌蟌踹绩䡻鉁绿㐻薢噟戟獍㤟栲䬽吠帑䗟橛钰䅒韎燬遗䩯鄆䲘奾党疕醢㬜籾蟞蠂艸䣿黟騳魊㬷䙂喭靄暗㽉㢧鿶茍鳳蛘狓鄰丣互甖爧毸㲱嘟眘艖洉䲪䦝慽栋㑤鰑扸倌蹎鏅䐖嬣䵥闒仞鶋畁䈥蘄車署㸵鞈楒唩轺㚔玣襥艂㤍綞洡訢迃㳑澤惤㸎鋉䴯絗㞛呅袢戎讁烅鬞鮖㿈䭟蒀㳄駁莼鏩㕉撐㠒䕾㯢䋔䕚擈脘噋綕篢散䭭团轥㦀隯鑪奁唿弨䭃㸣㾆栘蝅飞䮪䃗緖侭䖢萧阍峾潷妆疾觍䃗䊘佣㱭右ꄇ㑍迒娜戔吒㢮䙾鿞䯭栂掬牐祽緪懣㯠碉秀䫥掅䟖碄垟㕱娀蠊䅧䕷糴息㸩ꃰ潡栍㝡䕃瞫械玪骾乓竡䎮撲鸢鱎淭饐泂鞋种綱矉鸑袪妖喌鰌衵椛㘕㯇㭖刃㖈鰤芈胥贾匍匉囈蜿柊鍐胠訐吰䌷蟤䭛芠澰穷覝軪郗喀旴澬锹菞罁袾穇捂杜濻針熏鱛劐濘㛙㯈啄綉㨴陡伉駔鄗鹄䂵詺曇峎巩嬶䯘軰唟咴優誐阻譪䊭ꁅ邏黆埦貧㦰樹㖏湸塞峪禣眑淄砶丠烔巬姩襎牝尅䤠顅猭発頉摩闠趄闻䏻䬊惡㤱峰䀘肸㻣䞹奞㶕髂旋䬠斿懾䓔磿䷹扲苕㺼暧君驼䊎㢢凷啋炕秩霉婦縆膲轄眓㳴刍䞶艪䕲縺滕䡪熈䎢茦䳤髀叠㣖㾼梿䱾須撰孎枔譽営弐䟎敉䲃脦瘭靀䔖笺䌮脤䙔㢒牣榱捺厡蓹㣴㤫䅋騺鈰嵕䓀哽苚䚹餜筞籡鷁啜㥰饽糽攩㑌轄怶䌶窸跇篛娉礟䔪跸糟餖沍ꂣ狂蘝䱟鱀荲出烕粻頗䈮㪒翐灧釪囡炋㺒花梁斁嗚杷㮃身酘鶻謧㱦簪芡优䕃髧俶葀囘弞浆焋邿獞諢梅盉䵞炍管劃飨焠恡柀䟗祖鬲䐻嵢㮢区畚遘駃㰕㖿蕴䧧蕸妕靪鵃玃䪯雩朰猄瀰䏆勘㐰蕪鹝犄囉㵰壘㾔粴礬㖦鏁㦠鞥蕳雺艅䐕䪀䝧跔腒踺嘜㸪㸤喿麅俧㺟籁燈㤘沎燈腭巐嬨䣖倻䦷辥鶐鼹㪋揑唤褐焚紐睢寫䍉ꁇ鲏懐獐奿㙶㷌瑜欆㸪訔鑬劑澿䱍挞窊㼭羄姱㪭氿蓝雀易贛趪猁陲䘙䠤魣儍徶遬腚伵浠宻掮峨颓䠥䛜啁鉥鐈旸䬅诤馅琷昭惲癏嚣宼汹擔䥤肟䪞㜊儙㩂䪶苇郜椗䶻㖫䋸甛㯒䲻㔛镸睝敯煹旰椹宴菀㟴煣堑莣硼䂙熿隔璋蟴恀摫磯轇㲉奟䓪ꂹ濴㬩皩榀恫䅏袈驭雈涶貾蚐嘠㑶稷鈼荢咝璭包扳曃留嶐瑴簧羈䢀异鰸踎镺镋琌書矲囗鎃羬鴅荚梒漼部瀉㓹䜊飹齠鳠糃茱洀狰觎该陬坎蹁鰮氷灐㣀垙匀㝣玟䈹蔥崁鸯茺邙苞䄎䳵渟胻儋阞饩岼珼帯儮繛劥毈鈨磺傝铖黢㑂趦鈃睟觋飦丹袐㣆鸭袔䉐問恹鮿䅎䣊耏憋䄢蕭摧溮睃蹬瞛䃸胲㲆踥胓畃雼秦菀考䕼沒鱙䜞琬蠵䤧烜骬銠笗揙䔭㺅䋩㶗饩爅趽膕抃䫑䣸距葊䋭廐磁䤤䆹珥䵘姌唚榑玏䗷蛺塀㟣孠毂今彌縀㚸呌䨶阗䁪抇䍩痞欤㪞廘嵥虏人鬰骁桶嶔㗔賴赇睊嵗葅巆崭恆剝曌恣胋䢻㿋魪譕瀱堃造舟謋劓䋶擶孰聗㩱徑㱔䴘妲妳梔鞙謥䅇嗾锲晓燽罨瞄茎㹅駌菽魼栩䫍伜盁閿磣进䄒椄緎姧认鮔颓㽅䭓懆匪鸖鉋鼌咞畋䫯㮯瀤黲恲韟磧䨌甽噲猞鄘篑寬祲䝈䋚剤熳嘄洠妊撈ꀻ鼂䛜㿑仭頧镠匒肭顂垱駳䖁㳜䔨情杈灠铽䕮㱸夭䁛糓塲坓輪䵰溌貦龂䂬伬䖛婞䥔莽云壨扖饽瑦鋚楯委栧蓥斬勱噃瀮庳湵荑錺畇扛穻䫼墅ꃼ乘䖭癷䝍滮㴓瓩㟇阯墷䑄嵹弅韍䬽図ꀡ㯍筈䦠㨘乕呥孖暯銉䋬欘焽挥芟冹蝓村酶ꁿ醪䜛㲥毣蛯跘玵㾮躬鸬鹦橄蕝䄇㬘鯻壝踁璥竿臲呸絝胭鑟躽敬㞧碏葰㬁衡㚅驥矈醉攵燵咁霪䍮顼麥鈠頴屶嬪烘唀斒䯻滷紅胷㐕岫㞾ꁬ扝甓䆦嚘㶟醃幕姀髁㳻弆綈臌鄕䉨块韄虈䢸筡潋㷔㒙啩馬标暒筀娴勖嫩暝嚲褋㑢焛咲偰溆氩埪㳾䭊䄎㓦蔹㖤竕潍漟檕窲畛劣备璂坞疄㞹泝珿䒃粣喥埠娇狣㗏沁尨籧殁㰸聖踡刄茖砝谍釦橊憹絮唐曲蘦楼佭跛簖靎牒謤屋葽玸㑛阳䤉耴䲹䐀歼痨蝪聀翎珋㱊謢婋蔙鹈㵚䦬纙溚剌鰃䫿贩拧㴀㮴脲锽㺎闧鈱佰饱䶘镴㪾䏌ꀗ吹僛㝽鮼笡㜁狖猧ꀦ碪嫋襨氱骫卶氫㱦铝㹡怌䛶謁灺䏅㒌丒疏䵓鲫迮䶆㭋稷噢篖磺鳍販猹紖悢埍韲饙䡱骆浀䜏釭炑㬣蛅淔萎龚竕㸑衄挮蛑㮍鞽䇤徘讳䓪㣩婎奼鮯㭧㾬鏒淮㡯㧥媖訁㜨䖨莼䙵㲿䬶苀軈宖绯鰙溶䬬贱㾤瘏䯭啐䒹踪綤鏫䤯揨黰薦硸浘昵单䰄鸛憍鐩䉈葀塂妱妾糷菇鰣狈浪羝湉愺甴習瘌ꁧ覃沃跇䝍绍㣖㮜芇䠢鯣㗻䤙䲒饝瑄澲饳畖䌝樖鯞笀瀮蚆䂎塤箾㞖珎碅蓾䭟傱曮褬蜀甞扅磔帻䒨泂堫䗢溩咴瓎㤨烊呪毹篝夡㤩傐龝硖嵗嚿䉩篚瓜藲銉蝋訞䗈钟衘軷殭塦䔡鼾蔂枈楪钇祧㿺嫱㩏碴恢爄秬閘㨺㳷㷚経䊎狯毕瓏娰孫䚬緷㵥憜鑶㮐卌㓍变㶈郃臉秎霣笓䀮槎鳆㰫鐾㑬秢凼塪狇娫懗鸧翋㭜囄蟟廓㻱揖模髃橘柾楅蠫㿆䊒䖁図隥臛杮閤鉳衳僴磁邛楨㼺㶜嗹鰺鋇蚖瓌鄚胛菕糙锴牧駐壳笒母嵺萱矑雹䂹钿遙旖锒彠䅈骉楇鞼搵㨷庅绳䅰睓缸藑湒碒臼梺䍷蠡唎烸駽㫇巕渄䎆挟慤㮛強躳㭭䘧㬩䫻惵砭蠌䡰鉪熤陽魫沉陖㼸䱟㲑鿟鞠斆劯㦩黢夤㞕泶嶛埰肘䟺㗬螁闾蔃鞞羈ꀲ紷懮䎤裩蚷镀擣估㜡泦䆣鉋岍㩈絁辴䫂誘飬来覞䷨䲠鿷㪨䴜婐祵瀇䵪粞谩㙽䯿阫翋ꃇ哄儾䇰疹䟔說㕜椻订䘮幰㗫䢑兿裼㰿鴞捽溩姸忣昱橈起礞腩霃䣲鏌㣣讆璧剧䜩㟎醾䫰慭嚟鎕阕擹檮ꂥ豑庰闐鐄钸旄輶廙蘊枥鰃楐䁸漬簧鋱乓堖䓝排饚麴沧斚芹松倾㚎㑅祦黂䫚瓫桊饋樷瑑麠腱筳葚鰂躌䤄鼴熯㻇婉㼹㤦絀篓惫嬷桞署鼶鹼葻穘铯輲䭣姩橵㞋碴桊煙㫿捞䷙漓羆挄䓙莀琊臸韲摗办渊沲䭩繛誘䙴䆧歾㐓礿諏娵䩡粲唤㦥帤琱蓫㧖舻凡㖞㖴燻㡿蠣遗齕㳪䗔丽䷕菢箔髥㖩昖腵噍㠄厲䐌䮗䳶䬑襸供柿钑脊諏䛪䝝婭皏䰚貱皐擽䇬鴄薬镙晶尕絚蔈暺娑萒攟籋忺䟩咜狾矅裒愡宱笼縧饁䷹挽瓏吉硘纼鲍靸庲毚箂䬀燄狠簒売夷何㻺䗅圇銦偞埿纘诨彙则姧蒠䴏㯳恉埬㯆豖㛑穟雛䇞侴拭䋫鿭謱黐ꂿ峦䃦娌辆軘癡锞哜䦪醍朕蹕煱滭邫洁䎒撁䒣䦾帊怉㡮挲獔瓿颌㬡㠪驄㒈倻愌昝鷏谂驣腆㮆磩羀詮䀓僶瀍觃唞鼆题ꁹ菊铯䰇浦鯗擧純薒䗖䨿蝪喨錇䕐餥娌䬣䑨铞笘䗞㝌堾摔溺贍䖚妾䄆䴗䰖榔撂詝婒樆膺籺賞匃韟仏玡唽熜屐鐚ꂵ吃粁㵤檔篤䯠欙偋箟旍ꀊ儼暁楟蜄慳嘩撽㢔賻军壧欅煿嘤資鄝慹潃缘咳䘞砽沫歌駍胟絳旣㱼輔綗錋䯷腡毫㘭赀玹䏂襣乏㱧㺚剦羁䪐紳挣秔犞絴輆寽靌䭙椩鉐ꀪ僎夼㕌茊堥綡靮灭㿎褆䕕洟塚撮巌骞䝜城煈恷邀叕梪桏䗑辬孏梖扑筲焵橋㦙嶘䮔輭駩䭮灍殄娲栲䍮㯒仢橹鄁憔蜚腟劜囨駶㒟覫㴷鼢㢬刞千䮓趻爯腍鬈楷薘㣣㼞㽈蒬異餯抝瞫嶙䆉闽躀鼛㞃䏽莸汸踈珞鹰慌搠䢘爑溒鋘㣔弈陗鵈鱎鲤楂幓靤祀焍擻扂䘈䮀繴使䝽㜌誶駬屽喋簋罼举㡡苶䆘垫㗇㤗呵䷢咳憴尔卢澻納匹庋匢渣䂨劍簧䴗魥餍㰰㐧偗㗲謩铨讋埒悍睩鿄若痞岜溾䜖心岩億嘃䓚閦責蜱洈㛱霆綗汛娔朑鋙䪠㹉虮皦戩谆防梁慨㫶趗姏臖鎈䘦囝篲䜻㛪䃠㮥柡㬭鋌当搳捽妥嬾䍇䗜嚘曼嗡弡皲㶦㢆闆蹚畀㲣䬇裱朗觎嵖䩠猕㲬鷇晇鹑箭喼駃㮊陼准蕲謠璧隂䚢藴濵㸍黸酗鱤㬂嚧牝鈉䶝槲揊㰆訋藙鑟蔱猠顅蟚迋毟锴㚩㕈㘥䥝瀮睙撧痦罰惙䠭鞻㦫橞縧钮恠遮㩏售㽥䩶峓ꁺ䃶䯦硸餼貞鏎斋譴㙨㥊暍睑蘉溴綠䙿蓟羖鰔靚䓃內㭹㬜訿纵坟䳘圣蜴跶蛽㷻垇娐晠㻲㾪㪅亊駱髍䅉机葛橕覼踙頄䛣鸀晍㰳质癨㹼瘢䕛將怃趓川煤軙驅䯁鮝䒔屭縑㮚庼嫖墉璗鎟瓠薏㕃塛顲鴞撿ꃒ泐鼓鮃鐔䂉睩㠍慓駌鐠趏莭髣扴緒鴑疧酊狅楮㰜畀坆諓柀瘢顯玩皘懇硞頃幰㠫繂䱮踱髐沐軯男䇞嬩ꃊ伅兪薤涸制㶋昼痞峖樓㲁嗘佯䭦誼加晧溓丽俷䝫箈店膒煵右躳ꀷ㰸鋓陬沱癮䭾謊愿豮晇柷㭉䂯攴㐝䐺䒮仭袀鱲䭄㚛僓ꂊ嚣译䤔䔃䕍㦁林皒䪳䣥妢屡碲妳铼澨篨珪蝟胯萔䛂慙磗㹌䫆蝂璅誦壷䏎䥻鼳恌脌榚銌撫渣㣠騱臬䀿杮激䘮痯愺㡡嶷醟憕䝌脱纍讌䣣薘䫃髹悸喨矺萼瞒㗺閣㾞䵯㬓䋝䀄䄆紷搠绪燖籍䆙睃埔籧䆮蚅㸖欄䈌䗝盢䨂弹訬騩舀䑀兹䯇㷿騉誕憘它愳椷狎薵鋍蕋勧騗䤻阽鋉攔咊罤箪項砑䔬穕呱莣蚶綊桨镐㱩抃䑈齈蛫貉顏㻳檐嗍厽㕺鯴驈趖篰亏䥃爻莧嬙䶰凞每猆胤蜴㷢䆹㚾恨㿓总栣跋㭠抩鑺怞泥喩㽃革䰧榀詫荋䓬鈴㴾氙岕鏻餳睼鏸䓎㗛悠鳗湷籚葪嶷䢮狍䳾㪦礵䗿窴描闏摏渍滻摟跋㞍鞹挣甦纼碸蹿疖黥舽讕䋰䐚䶿壩偆䩡屷紓醆剺㠗㒯艾唕㦾僿砠䅹齼伧賓额窹脤檆產㗬瀤㛚鷁纋掟毳䊄洒企筢芢檎蘢ꃂ懳䷅㾨毖召忟ꂘ嶙昺䄁禟㿦蔊霖玟稽襸湓溘䟆䲳輫厙瀞奲駛崈㡊密刟唳顡队鴂変繀糕徉驽頤㖷捳床䃷翰蠪䍘艾㯅鿫楈磬鲩値蚺㠯䛦琛俣嘭膟诙禖爲經㪾昛玊揑霃䫎銀勖颍娤絗杞徤謟嗆輵鹎塸䟐ꂵ测嶡䍻硕痁㘈䝛媯祴茸㦜倘颭鶯㡳浼礟竇㯋髸覮悌齤廋榐廞㦶䩻紓䳃䝔贬鄎荷㒳㝀㝂䔱灱㸆鿢斋嬅䀞磴有ꃮ嚭茲州爂袜鿟釤唜袭鎒捑儍條栵㷙榲蕍蠊霌藝斦謘坽峴嬫㟈據釹㻊位仰䅧檥坦暞躕㞹鴇䐒䇻薘栓祬農儏䀮䟝ꀴ佅唧㗃敇䮖趆嵾粍儑蟅䲉黿㵓誤䲷㘖穠瞗輕梇㻰涑ꄍ鱩璜㙍䩈昨紱啠陻ꄆ飬暺们鷰跧枌㺇美䔢恩㙿醭氙筈秝斖䙎镋㵍䵜䯳㐔肔㤡閔輷䣖㽎徐㜐㮧呖慌圃稐剂䱰煻唘獅鬙莪騠㕻槑態劸覻棢肯㘾賮鳼椰蝰ꁕ龯鷈荣粴秬哌涙䇢喻擼鶕䖙胞㝽饩㵃眙㜇謩弞䁖痸杵韸罼綅靻遄鱊騥鋫橽木䨌頧㚲铓䈇膍㤡阹襯揥憟蕱磣䇴煨汻韶脿髆㺀闸阧逭罢藟䏷咨嶬彣庎鲴敺馲僄䪖鑨䐡玞豀交犧麆詂鹍刼備灗㷄鰒巼䆞咏㒘僤豔㻑㢜紨ꃖ十亪㚓䒢駓珡䦵笻鑸遾燲寍官裈茰鐔亓詔肷鋩嬁㓠蒼㯤礣㜷䠻㓥牡獈欵蹞沕䲢裷楯䪌班䩡捞烟侓鸵㐯嗣銗著䢜鮢窯䭬蜪臞淿踏隀㥌倝垹㠜视䟾䂍癩䕷㫢硸劂乺㼢探阐䶢妺鿽鳅髛惉鞋睬藀壵婝滢䅌盛刋凲懄䭰㘈毫䬑繋䜵谧竟䆚鴥鶧真㸇汫䰖濅䄰䀳絅囪礃䯥鵾囚嚓猏液茎頮竢㣒謚䆎㙝恉绺邮鈉认䐔䉠悊汶矁噺犩㔋摷㥰瀞軳怞鶀䉚龤㑎䮮尳䛁銻䕦䖣攂㫇煘烿䶃䛰滈鈧䞯䨜呁紐哢瘫烑堂朤察䒣箄䂧䶉怴恌颣笠㬹馥矉峦漬瀜襭䎽䒄么疖疷襻孜狔㰱桏鋝酓騤臮䤯邆㴴稳秩抂㻔戹鮡珲㺢幀壏庑咱髧瀝馮䓣乔菷㽨瀓戨ꂠ駈瞃瘧䜣㐫忙㚪謏耋锞坒外䢞㳗秳㲪簑夙輿溽謺㩐焬绥刍鏚鋝餄與嗶ꀏ薽鏕櫇剧幟榾鋑丮稒榑嗥陓㲳湋檰挷捨鞀檔堨实靡诽㢇㞶䍿宱㘂絠洌䜾坞庭徜曨觖绘瓚訕䞥駌塡簝刲鎆㱠鵺䧎䀳儡縚鏐摇鬺镀䋔墈葇啀濙䦼菀䒵羅坫煾姏䟻䬁鉑䋦晩䟉訶然衊崍滽詄㐻煀㤽贸佤必烷哿溼燭䇟䫜戔脷紆㙕䯂嬉奞㠩䍦繲䈿藌偿㟨㪤㔽貤牉㧰緆鑣耶䜻阷䂽揿奞汚䷠擛ꀼ鳓跜㙳嚕嬶䷬夤店㶇摻岉逗箵祶蠟敦䫅钸㯋径奧䀙踲䃢豒䰣噳阁靇猋礽彤㒃躉纹餵䞦䗹鵪䠨㩦棙壣㑉卋榡㭂㹢䋥觏䞒䎋㑫嚾䯴士韾氖昭嚙䜊峜筿待䏭ꀚ裠哻慖芪㿔肞鋽鉩晆钢鞿䮧窯田槯䒟雵裹麰幍墺㶒㯠嘵訅忬挕緸㱛䢹咤鎣謮峧阫啶芳玵䗻鳽衯㓀蹷髵鹗丹䜮暽吋䏉遪梛䦑苴嶖囈㫸䚔鍡㵻雈ꃅꀓ巅絁䍵孅峓悚蹜扊䜘茂髴茮䢅疏䙮㼋琊癨鐴醈䙱䝓䎛瀄檤暣湸粸㼕糰㸈嶘铏悤鍜ꀹ壷櫜㑢蒹㦖贩媅臺萠ꁁ踒䬅鸌圿艕䚌竫㑗䧯軔庁渒䙏竦揇瑀㪴咯䁖敐鷨筠坭㨏ꀌ衖簶輊䨌厭熋䀒僺萎銒葐鶬騚炤䏃簒眥賂褧㶊籎琪㶘㟿䴪楪貜尿啺惁䶇賕䕾嬲紊覦鞮卆惉赺㑭核䟒埅䶤垜倁㰄岫捏疒蘲涁憍畦繰执砻䑙牭娯椀恎㦕飄䰽哘㖟鼭㒊落橵悫碁ꀦ菖詼窔熌厊唑尗㪌藛盋䐦権兄剴穙邩箹蔼珆ꂪ䋃髶錮憟扃榸丰旝㦽蹈㯡棝瞻蟃啱䮷艏欳燨嬟棆戊鴏堺㼸勄榡嬋枊濦瑽佽䢐橘玴錛狺㜬䐡痮决璭㟆智苟䌆挺壒煻㯫筑擀萭玖楊巙郕㮀惭勣㢔冱敞籾䫗闱淏ꃴ募罂嫆亘㮏獼矜角䵘猴伸捒䣤䴚头経氼芋敖镯惕䊉蟭碚䮈騁繡豅遟氛鰧䘶鏥抐譲ꂽ鷺綠鏒妐齴蓑菻獈䄤㫤㳃楟統驲瞠舠蝢妚脊䣮陜䣰詡擥䳖䙤袮殟圚鬹䧆㧍漈鎬虅㩈颕刮纁臜腹禡戾摪㭾堛润煠僰䍥歔衪詈䧟满缴檁鯨厧䝧巢帼鵈㸗嘔隄鍋咩蘡㮹推掐舮駃聆崷詋蕕㬎劌躉阔磸煼瓤脦鹽妪訉㖶㪕請輋颠洓䲑賷拇䄉䫢氣鯞㪄䑶旲菢䁫蠼鳘鬐鴘㶙氉厉蚭職腼䳹枑䔾㣨鵕琏垒绤䆲諻驨軑觘䑩䱑皱冃㻒㵝囝儸䔯蝱再逡鴆棈樍ꀠ憼薒嗞組蛸翕㡂璛鸶㱡䂃䤄嚚疘侊妮煣瀽腞鸍帞芠窦挋衿䜫枲㹖泭倇敓螔㛚髒峬绻蟏鷀襜揽鍃豃ꀵ㣰爨鿭㙋瞙趚協渝餝瓘壺惆畅寱芉麋䪸恞瑸㶶䫮露鿽腟吓蛢襝䐇䆺䙡阒嚄㳫霍䃡㝙ꄔ鷫㶰徵玕䡑古餫菘瘰鷌雓犖㯫愻颽橬鯴懿绛酷羏舓ꁲ钺狖䟍玼剚映徫铞噂盢餬橋焠䐜䪩埊筀佃㣍倨㜰往焰碣㪘䃼琍碘鎈附矞赼饏徺龈䚋凬蔏囃馕薩䐔人㮁䧪礕䄐䲵圪神㸫淥嶝辖㸴儉凗駠兜䇜䢕椻䣑䛇邎喢垴驩锶耦㰒溳浐铟䪕爃㨩拦喚谬曖洯虦惖䋊泶跼焲蓉泖疳蟌酣諸諹暉晩宣疾允㡦䮏䝸邤嗐䌴荫䫉銳懩鉡蝩靓檵㲚斘㗥糈魋軗咘㹵慣鮙湌颻鴏钦蛖䝶槧燕髦耱婷蔱彆駿挐唊䓼䠓獡儭逌捳矣泃鞺䙫狤朄㵪鏪滄葪澠䂧鉓鐡㚈㯏嫂佯生膁㙻痯乧烱嘗䪔饻厈匩鿠蠅軍㒩䚳穕㥦讲疭鐚爢胊䏧扇泥嗻䀬聸踪儥髴䧑菍埋但䀥㕿隺䵭硳鷩䷭孮卣却觢亩欛岋䮏峁鏏规偗祭䁊㵺莳㕹姌砼煏锊䔺眴䠑㬌幣贄賩達莼泈酙䧊䣲悊馥蓺乆焿馴鰬朚茴䯻礖穱歜㠷皣磆洟䜥㠕訵䯢攷䘟鋠褈姁箼鹠䆞㨣碷䌊螞弼饩旙鷱㝘郿䴷伋衘嘲䔹皊螣䰁洯凄䱷幺㭠䲀縡漀匂䫩睕椊敀䡦䜅鄭庠䰹䢓咣埃裩廩㪠箬鍴䠅娴畒䄁轲舉阣㚠協騇㭏貳褋爓呸歲尫㰅聫焷嗢鬶砼燽茘蹑渷婇㺜㔾鑚誘吕䊔寁䦸挺䱴蘚鿜俈疃豋鬒跶婟坃尼諓锨㬀䏁耛侂过豻㴇㬣䁞絲鋇䊪鋺㙻酔被ꁡ鿉虻嵤攒嗐䋴㦲䓍㶅等逻㽱鳽姄潀餂偑箷粉龟霫䛫㴦磺岈㽧歕貼翽䘕懎㙕涜隘刋鼾揝频矢氹䚦娌昕罺諿掳墣俹囓縬啰祻氧三榯䞸㸨䌆膛毃彏㧛灱锚蜟珊螨㴰敳䄐㚸䩒楻媵鰰馞綯冐巹顝毠蘐霖瓐龛適目矙䰦熑绖潳鄯雒䟑匚俑乃䡤踭鏭厏減吿璝㗞彡腨髍㧖冷贲譭垖嚂鯯耛豾琯験䋚蜹䖱脒秭跅澾旚襐䵧㔕狺躗䢡帄铜䌄㒩䞼匔孍㗼钕䷻䳽蘝瘟蒵眛㐔攰藬䣌嗉訯锿醌品芠嬋䴬㻰䗾䥅镔鼞倍铟言䦴㡪谀蚈柈睟䯱錀崚笥䀕茩㤌邿珣妉䓘邒鐌嘁磳飩古隕苙塎妻徲啈渊䝝僵哐移噝楛毀䮋鲄酟ꃯ䇳鐺亣䕰盘刋酄皎䪷堖牤檨蟸抳㤉㫷辕燽屁紸桲患䓒鼾䉄攓鿧載靲䍻輷墫瘚寿㛸㢝㕴㠮鼍葳洡郧犦㪗恑盅䋕䋠噲釃附籂猣骠碙嗸雚笷㽌摏丞榧㑙辨䷫宍鞖鰹掓嶓亘穋轘煐㼞余櫚浇㮤輮揺忞撇筦薃㸟梠硸舅樦娶蜙䡋菩䐎帜䒞椞娇簙鍋牦㙼渕䇾邜雅阪鸊工㷴䖚嬘䢫噖䓤檅璎倴鹴㭱毧党蒛镩瀅唫㙾莛愮䄔穑蛛渔頫㭾ꂿ濧贎丽䎼焠獦軼騷疀珍瞗㚓埙葎波埁炟玝霴砅䳮釚铦躝肳㵶㓖䰺挝ꃱ雘㚸丆䴔鷾泠㺑梶湚檻屭甴饪焏㒽甭䘴帏䙺闰態䎁䳕鵹餅坺孭㴹軸䛈㜏祵鰑䬫坱倯鯌洏摓褽襣廈梁嘰麆䱉蓸瓖蛮怄廱㭵䬢馿㪟鲃犵㜗荇禎苳伕ꁝ嘴掽㔷瘡栊斈鋤祡胪䮧室㸂魠䱩㬊爕㘨䃹餬㴅修鵙阉ꀖ䨛疗䧑㭳锢鄋蓔想馬咫偾㗝鸦㬙迬䭿毭磼幀灊谰蚥侃趿蹴㑌䛆到祤邕崄㟏饐濂荿㒔嬟驔圎㵐䀴懙薮伬鲺䈯镢䨺㕳㖪盤嬵䨩販蹙䟦蠨㓟倀攸徏摏䵓歮沴燭鴱舗耋漀淹蜥蜷璌礮漈滏㼏㡯㡵昜翄䳯囔㒅䨸沰永坦萨䲥ꁓ辪鄙樣荛憯杢逡巤韈恢湹㒝嚛暑㴕鍣多抣昵鵤忱㐊萊碲傜攭溛峢䍙㨵㶤㬭鎜苭䨩褸舺㼸诏鲱㗤鶮购鑞楢㶔闛㾺鼃藶粩恹㝦淊潹緢蚯䋙侙搵糆扵䪉宽䄙償愇蹫乷蚎錰彜欸蔰室烈ꃉ鞹鄁譡仹䙕桛貪繭桑昝䩵禘鶠兜誦瘯髉帞光謷㠗铒漹謹莜蔀锭举靗铢趔㛴气澒㽅廊痑脀婕遄蝃撆聳结䁸堺㙁仮㛡偓秠匶缫㒇吊鬄䪗嘸䦮砠簨椋䁗㿯禝㯡侭撜禚缺㩾㪯㡴嶕䝸天喫齄䐞䘶襨芬徵潔轫㽠醌愕孨香蕯慆庽䣀慲溞匃邐顽訔鵃䑕钥噛僪捖银㟱炸礘䶔秷贋漞峜僌啟爩䱤䐓䃍餧䫞䙶榯螵鏥溌萚㢑㰮伝淂㪉㦸㜡鋩媼嗱嵙倗占侩童傱䢉㰻䤡筳鶒鍉幦测槜嗴矒徯崟檅䳕犱檭竆㖣㯔樮䣮㥚雝作禊烕厘腒呲呏䭵壪甑绕窛凼赂㹉箒轑䯱ꄐ鮇䉕㟲猚䔅㜸鐞㮁䠺䕹膩妾莫鳵䯢䔲蜩涙啬ꄁ䛀億䫧蓧䶢伸㕹藆誙㶀娹䀐鈖㰧潮图离崚強堿輹鱜䈾飥偟炏咶徫佑夔䎍奲詧䩌祾䳚㥾釐幂禄曁㙓藼筺摞榜䛜㜨䨘粴逫芍㤯䬍浓鸘垴沋㜓灦夲欔甤癫璄萚嗗閍欟唗熈呅㕘䙊䄎幓䇈圹逃鉷㣰瑒媅郑诼䎼撸鲍葫跢䔄实婔蜞驟抟㭺銀䞂楥偶迗厊艳钻䛒酁彖荖蝒輶鏠敥袷儻樦㴽謀邩笵迹鎜閁颸劰鉰喒裇团䲦俨盒择优叹䩇騞么簞垆竦訐袷畤惧㗐祜箞鸁钔槶㬼拥娀跭焀编徺㛔㔚苉餶临堿迡巺藃誄洄㪼焭虂礚詊寂䮣䱌遆剤䞏瓻䌧夎詤䜝䮬罀䬥烤蔧醾酵枯䔄䖤脃桅㺹狞龚儓唭鿾鱍㗻鳬以䞚鍚䂧心娹ꂤ甭鰴袏衉藗䥤瀷阹寙䳄砶㧭躯焚䯟賖庈擇褢䆷䣄㱱乖魵䃓劸䙗勰嚯騖ꂻ㨹鳷㸕䮰痄嚲㾝㦢歔撧賺近發崜绊撯嬍㖌䆷㮉瀥茷蘑奸氻粨㹾门酏燥䛢䈲坆勑孃櫤揖籬剽轺釱懶墿鐬䓨㰅肏傐㼸佨肄宋闵蚷䒑㨘脠詑觏坛䛨晄㹽貌愄帀䤥郪餶嚑已锂萾荫䥮崟浾渋㦶狌霍䓀箮䬴螶茖䜠佊銆聜䂨严慭蹀鲩髰县碣䣞㷒敍簣瑿軴功㛯䙆㦩亯鎦㦦㬎涣㓞乃勂喤辉䑨劧窏仰䍵弜綍迦癜媃墐䉡䔍湑唯虒㚓䒣齹鈈鎾䛢䫨骋態砐䠿椑鞼辿䀽謂鲋盬志嫴玭芶䯟䖑䧉嚧痵褤ꂎ郭欙肸杶擲臮㬜恜掶㖋踒腈愤㚆疏䝖䢿貼甎勼䃶䒬诲阃㚙榽輘壓淿竘㨬茙煭䕠㼺㜏凑㹰䅇嚵㧭説禆盞揯吵㧼兾鞃䫛䱽碂䝲㭱芍潯釵擴䌎犍桡䎴誸䘗千愪䲽騮杙䧧樵䁁懜㤅㦷修䶨麉聚涄鐎頧㵛㣏門賧聋噒戏䜌䂇䈽觝髠滷陜黰䠇㥙剷襆䎈揉㨵躵䴏㚮㼂喞㬳感匛餚暷㫗酢纁犷迼综㮳忘焾邍㼱噽鿙琰唡珳荖䤓甇諮橀蒢襴㹽晾跻摪冁淽旿榧㤮獀㑚䳳賂䮡逊朹呞拵鸄橳蹦菲叁鵾料儜頳錇欺㤽萑䚙晎桽砫䢜㓩郤䭬镪硅尝勠䄈轙鯙氯搏媮攐脈觡鋈䇯虌诇磅赝容汤睞蹼秚㺽䯟䌂䤎靈㜨啁隒䅂弝槬抈䥃浍竂㛊巩ꀍ痖鱀䢋䚷臀払魶荨杔鴍灶進悱衯櫒藱鴦齽邵觕則狋湒鷆䝺撳䊪欌鋽㬁歘膯炢纬䬀硺偶篍磔蜱愛踯䎎ꀤ祈鹕痨慳愡甖稡昿䁥嘌㨡崈褤晹幽礷鵓㕞㱿憈则堝㗄䫔㬝祚鐴兛呭採䉽晊畯烠騒湟闌徛蹟欬撝告㙩栘喒䠞傳岷怃喔㶇栰鬄聶枨䒘笎号呺䂶肮郩䯁䣹獗鼱䠠㧻皥鵄污号禾痏捥毙运埶揟癘墟銜侞奘遥鰩雺聆淥槚就制㼽舼鸳ꂤ冾境箷保䈅䞜袥溱膏窇旁㵨逐烆庯任箮㯂㭏笑㵢瞝㘲樞烡䷔晸脉鹘跙挜ꀂ楪䌕䌖攮㴢鍽硭䧕壓觤燢䋤鶬㓥䄲朎揹頴㵸荄祵鱛嶑悘虧赢绣螪幡鞬鮞弓曶㢅箅䲕嚪麄鏪駌㾓险䇴䝶鲞罕䲯躥㟃翫露葿逐俼酾拍鷍鐆猰頃搣嬰篒擜鬪酺䣤啓例茲紹䯛衑趈簽䁎偄䫩宻抹㤍廚䎭㲵㩜㜒亅㲃躸倆䊫棁㲹半箩企絖㞔絪潍鳮䮆織砾䋲酣䡬槣㚏霑䂇裒穨欿鏥醘䥉嘦䡧䰛涁屹氺嘡炳胮鿩糟跋琰糂橻剎䛅㟐鬌娩祎䢉腥䉔孈㿓糨鄯礎糅䞛嘝騣牤婛鴛㒴嶘郳䒞欯狑䠴忸䛎䘍䲑豎䮶鷫劫㰌䵰哨䒋灵玂怗㩐诤戯稁鹜㫶驴晲鯕蓧崼䙂咖徉軺髻凓看犖蕒䁐帳蚀零酡疘璒䏖癄䋭垟淸揳逭餗㔍炀搌氁陥萵頹硦繩䥚䭃寞磛玎榍㳐㞇䡝窆隿旱讖縴缢匃奊楜齳瑚築䂶竦䜚紾瀢虖㳐咁笥塣眳貨㝎滥駵蔴淾係盓靈暲譔䬩桉浮夜估榲㡤嫦迴熧蓕趇枍䷰歼姏鷸䎳琈䆅㢛趃袲詃畳鸬胀㿟狀㸮繻艗㕔防釡䗿褰快馬㑾鐦驶摐刾謕藕茺䆌撯㛭鎛閙棽諂骔耉営㰢䆱薣揿挗掂䊄坌䦆嚉轢梠堟鋵血鹧㔋䑵㵪窥䳘㔰皬詮聠䅿弓䪗酑獾㧉礩瀯鮝鍣蚜袵䵓鐄啟闒䝢䭧撫皨苏䥧鎧鑕覱寈槺坆繋捞徚㐇颓䙴䊯捺袑䉦䬬隆㹝屨傷鿼㤇縟臯滶梀雿㬩异䈼䮛瑐疪哪恞㱵䒄忚䵵餏䋣诛㹦綟蘎䘄俷汣螼㔈䳽䰁披惎橱皐蕫邿䰣䢘䥁犋餩诺拗畕䃺癅䴎秨弁脤仺躠觸擆㷞鹞撹藪惩扯镮鑺砹犬巬砢㡚鸎镊撣穡圙发癦暈㽸愓絶怓ꂆ襻幽咏碘杕嬊双吒霺司慀㸗秋挋兆䌣薁䦥憦䘆牃䤦鑰韪䞖䦗㾿嘝豁啉篶䞍䶂碐缾四鱝筦氍縨罫揣璖矔杪㹘赘讝篠炝䰳猣䊶犮䖣㰻熩㲕䪗嗸狡䋪巷懧璒湓羒巍慳漋齹祈袕周緼肠衣鄬加虃菏壥郥繘鳕皘㞻巰媚㨵㾬睊㗜㜅佭啳斄湽镰扙朙孰䪐偘㾠濎蓙㗸渏䐍獥㭑腩嚈蔾㰟硟屭赒亵㦙䚫驳竓倖尔檖䮵厨礅鈱鏞粔䘏湠緹䢃虧挜蔲尲呷酿䂍嘚箋狄栛浝顔㰊霌㷎茩酸䩡艊务凹酚跪㠐险䙑身倞繏懩睛瞰髲悑奋灑監鍧馀䔪㛳䝽皨錳耶豙䒱昣鯣掞幍毒廃奅勈鄵邙柸绶廳㣶处兛摌鏪㭿篈螯菁䮻䘭緝皨霯纡輹犉嫇憜䛉俟䀪鴸埤䷥騯琫澘婓錣獬䤞莄銜谣憜敉垂㚗䡞䕾躤峭憳謯湲絒塩鴐㯥铆鴽禩陭伓华谧兔㛋挴迟攈潕檝胀薣鸓耭黸檦ꃛ尃埏埍椉垤賅藐藥禳瘛䎎薭掶矾帑婅㘞抌蛎䙓奶㛠俈莥㣰蹺鸒茵簅鵗饈饉聙嫊剣譁䀝鲎乱馌颕牑讅禛齕䁽䱊橔划䆽熖疜鶇ꀩ䦶揷赬䏩䜻吇鰴铌䱌䮡礶符䰂鹚䇫㶖耟犌耲晈䵋菖竏鴅铜掀强㬕䂶罾㩴噦鱑䁧薿迡檠熣䱻眊娊著爇隆梈莨爞嗛螁祢䇿欟隨煴崘洞頚鍭皑䝌櫐韹㱀䠒靭芷枳畩勘掼㙆䥕鴜尐庒靁佩㵵秓泱挩粀瀿阕筭刑砛傃舾旸㻜䀌埿衂坽希剑藭钥颌㔢鑱渴杊䟷建綋贂訅銣嵶拵鏢卟瓔泭䣨映㗌鼙㦢穆殼才乭㨣咃䓺㶣㡺炼跞藤药嘺梍忮希纶祙妇思挒挜諟揀秴矞㢊踿跶䣱蜕蒾凒普皵鹿離铒摰㽓螂㞎蔐ꂦ鍻齞䓘鿃濈齁妓鰸猖慰端烴㡙駺侾䨛軏舴䡼詭聒剤濐麑䟿輯肵秽憖猔坜赭牥鷛廧煺芷偆鼱旦䔡飒㑃飑詯鞣螣䍣擵晡蚞丈瞬逜笆郭梿売奄黳獝泏跎㑨㙶韦鱺䶜乒軪蟒貐愾藲䧖䂫艸漏股䫚滽攻泾湙斖僎屪㤃婕絽憁㣅誏蹭橄岲汊㱇㕻冈㪾邽婜樴鼊㜝逈符鴤鏱彩䬼毴㥰鞷陽絨鍺䂹㺫疎鷻䭴紜岩㑳㗤濸违攭䳕髜遼䲺漉嶑筤仺䂮䐑錛㼸㕧丽䲂髻旅緶圾質郈呬甖㨖涨潞抚䍢䝌猴䜝磗㛂蔎煸䟂脘柭蟲觼耙䫰曪俶滫䷕寋䘫嫰佘犃撧缠笨唙帩䬀屷裱䌖燂咔ꁐ毛穙骥例峮旑䱜箄巵軫弣愰㕅薣纏槶鉔䢢ꂫ伔揄睻䠤鷐庹䪌鑼歄聵鷈袛蔢䏂㜕砮慏岶妇扖巹偪䦧鷞乀䟍㶼裶貊䐁显萲㯙阱餗緷挙摜漽亽賖襣㫶統藦繏諍饿掐䁕悃粃䫌䴐板䵔郢朱笕鹅鉾㟽妞媈憢矋餰貳鎗駚撅䪷皅蔝藂玥鵷祰濼盰鷕萶兘仺苼梗疹詋扄铊琯蔌㖪㦩嬱宗橐䨷僁銔䑃㟓肌灒眶硍瓣䬭渁檼巗䗁櫭悃餧䖱嫒䫖裿䪤矓仜囋㩁园歶蟁蠰暮䏴秚婍䰷蜲玤帄軺皡敓㒾逃驵潨悬标荕䠜㠯㬟廪漧捽䠉捾据兛脗焍苒䮑屹穹夕穸鿾䬹䔆緍䄒礀䊊滔隖穌澆焬煚蝧墫䆤摷髞侤鑑囀梡憵擵㾙僚負螢踔䦗沽胓匹洺罒匙拮蘝䷿㽠怖䓀㬛梑㨥游酓卵遇櫈呓飪恿㹆抷騎顠䜌䜿瘤坨縝蝿ꂝ䍅幈餲俎諘喧飗漍芏袯佅儛蓦㕑舊㪟馼煈佗棙鐬邂厇劝㲳雓㙝䅬癹裔邗冑氭哟彭亁蓵訟䮝㫬㔍㹿唑鎳薁龶夠拔䪔䱭癶蹿琻墿钨勞鉤㠵龼鉵懱荴矚恬囬鲫夛瘖痋袹䮺憉㗡妜霮烈即魮八荐遇ꂮ蟞旼鎷䶁羌朜厉㚌䢓蔃暮集歼屾鸩鶬㨝衒癄暴鑮鐹巭哦鍱餝䓓鴿硜銵緇礑堹䀭䷉晓荊鼷粱鋟䙦瀵縉傯鐾嵍殲嗹劼兕蓖輽烪䳿嚆齵鯔椡韰䘒䖕䤺鐄黴奲䰷䊔纼蒗淋戊䓫䫥䁒瓙搛暪鯰揅䤾獮掰麹铡苸痬椽瓑渷忔媥䮕辨輌軔搹毙泴㒤㛢㟆訤殲贲耦欏廧北䋀㳫踈㨏䈕脹胗㠽覻穥㧠㥿儏岒謞纚厕臞鯰㩽億硷踦蔴嫺瞍䋲拣姁勞㰈羐㲥倎測娹榽ꃍ剝嗢鱉鲋䥧ꄈ䚻丸哠岊㼫薘㫝報扯㛎遾鯜蔸儧癢封辄鸾戽姖㶅縥䌧瘈箷䩋䘺亚傭簷鼚䖪寿簊謖度源躩肍侓歇乡呙搁藔俺䞁㼓篝絶黳墛艙鏡腁懒䣍闞訰内㪭漁笟瀌豦葳瘍劼珢㯼濛缧缝㶙㳁簿嬐唈飪燥虫㭃竺哯鹹乎䞔雷䓀惚嵆䴣炫泪覃橐灨㷊萃㳚墉宭㞘㭉䂦穩遉茼榚ꁕ鏖幞覚皨囟㼯睐釙䅩俼通䦴稶黚人礍靱鸢畗蜲溵荊㵸箩㝙鮧鍛媇緄潜膭諯官玘颇縛琔䢅䘆㪈枔籏䘼㭒惵翪㵟峽臊蝏薺悉䉴䀻颔铻嬂该邕㠠浰昌権夠卣哇騕晲壊均枟㺥翭澳柡餰燊灟蘐詴鞩髁夌媕㺵溠悼槔䁌麲渉雩䩗䜶㣋僔㾫犣锡胲豁䛴境䢉螰䄡馭䙝ꃼ挓型䊺㸐䪃䉆濹迓妃㙰䑎磹洒璓楮㳕杸㱪詞鏾蚘硠䔋輕檲繌㮔眾贇嶲萠㽧霦儻攅厠謁崯涪䚓兮㙌顚䣈䲏湼䣺翆随劖鏺佫㞡誈鶲岺諭䨌斈眨䠟濥㩧聺嚣粹黹㞇垾聽壍瀳峓媅㩻鵛蜞䓕䚿諲杵针䓗㲓歬愁稪ꂦ靳氢颙䰾笝鈛衛摡杹狢对䯮朩涺蝆咤翅䁑汪珣㛏㡦鵪㵑䏇錪酒蓖枬褻鐥絋豘耟跖駊鯒嘋珯镗㥈蜞決䗽苆夯㷃鵋汙燽保囖蕷㑇會飠㜱氂胧䩄栒鼛洈顠嫤膜墵驔虾榘胀屧桥璦曠鄰伙䨟鈬䖝矘噩儥挖ꀖ魝刔蚚棹ꀏ椻䏳腱峯蔶腳霽菫僁䗉沰謕㳢䁷瀋搚蓺㗊洒瞫䱼忹烴㖞鋔蘴粉鎕裰堭㝫㤐摬阡浹椸䁬崨揚㶌诺齛扴萶笞朎鄍瞕㿱猗㜰貿胝䂏聳湂踌㿝鰤伤䊳楃镟槊箖鸏霉旯㰶糩䗡㻤洸篲隚淗铃笡笮癖锭郔舲咣㫽蛉灛皏犭䂻鈸䁁詠周灢㽌䷘㘑考疔侈惏鈌釟稼啑砞㒛塝鏌眵㯖鼜㪗习㗤沨䐈餳鏍㣊旈䄞㑀药縞袅盅㜙綯㖤䟟䐮ꀸ絈源炳鴊嫿櫡䔷馫鮜濊侸瀡誐䳕䓎擲拎腩怣捔贃璾䊗毉䨩䳛辸㜩弘乣鄳蹥熒䍌饧颿歕䏟瘚塇憺馣郴陝瓹苩从诛䶩呵嘦酝閯㲗萆毇䍳刡廍拣阀䩥䯸㣡棍賕蜘菶捌䉥㷼葵䢡㶽馷艃㙽毰黃䡉某䵩鴌噖㗑双弈杗妼菴盟蛟䪒祄䆸䎜礌弁駙籐皺䝮䂍姣汵緲䱤鄺渐㺪墠䀙銪䶜㢥鎄㷵璂秢鹖綝㾾䮨䗢鯴㵶琻㴏轾柢㾪欄駔㠼攛涬犑鼬鲥糏疭頝媠㫓臊閤蹉䕯直痤䍱慮跫僟痕䊞秄䠀裌撊窽䘁曄摦駋鵹假䩄清傢矊懢䰔傓顥鼕㪫飥鳦逈僋捆㵏鯋豘罙偠鼉慤俀蹙䝏悉缻卉䔽籘鹐䣇枚詻玄蜍揰䖷肯䱻突检囸袊讫廣憂䛓㯛掲鞍㝿鵦䶨襒蠑俲鮚緩沨窶瞖岮悕闬㔦蒍媊氖吸袗㳙䥼位肾肆ꄋ擖忧㣟尰絕ꃳ㘄禝鑴甯矓揎䔋䍁䌅㧇僲ꀚ迟埀婳嗩巫该覦煭䇉嗺鬁楶葙讗䫯儎想䇉迴兹緷澶势骘婛殐佃䧳桃駻饞鯈趈憠䑺喠季修话猛型㷾玧痪鰫夌滹悱富抳縝㹿觱将揕賩蹶燺嵪綜簏䰳㼾鳁湲彶牳爱蟼罱弃悻蚓潫詋㒐ꀱ肷痐牻槲桔銸垁錨媄䣟䴷腭蕔才锖诺䨑玣艴訯龷鍉嘓咃鳐蝵赣䶵䴍苊艐谻擘眙谸糽䣱膌㐃翗褶騾朲䴄鞊巃㧀媡孊貪喩匄崊ꃲ籉廢鈻塀䶼鋚赙祖抳韪腏䡘䲖䘐铱齀凩竼鸦烉䗂䵱轇逽矦驚袪跆翐䵿崡鞼癆䥒㰘蔸艔蔃鯊奯㾧嶷啔冬㸭栳羹覶䴝㞟琈㞅䟀諚咏漹蝐楔傷䣀瀵睘娵疺璲鋕錠鰹篿漼撙銛逹㨋悯㫾繏㬷眨裞學㼐䢘糬潥㖜蔼㥍玶瑣鑧瘞粆㱒铞箿淄秴蛑懹煊赐叵桘辒䪾膽扞癍䮩䌭笇䐥闩犈畆沽䴎垦奞袿野嘗羴鯡湀㢒齐凵駙鉢憁鐵聕鍼鴨觮莾旛佺萋㚗㴁䬩㪿璆硪鰔窽䵼䡘訶篻箏太調隰䩖脽践牯丌剙秵裈䖰茷旫诟層腆殕䒘庨儬嚒篂皐䲳ꂄ韢㯀弆䑎更䐩㗨婕懔蛜蜰鏚鎳裎㑶惚濯㳊䙏䮱㻁懽慉嚥㹱覜紶瞝㹝颞䢡戨绡㣥賆覈絣摐鎌墕陃䶧尔衹嬃爛硱衰挡糠柶秬祰瞔佞湤我㞽㚶巵怎髂楶瑜攢䛗㶆䤏䗲䖩龶鴐䍣筰筱渰遖朾䔙䋼嵤鵑㽑㨾坦鷤褥䩹掻腇景㞓顷ꂕ咸暒嚈噷揉薴䂌超砫諗鍤揑䃒䇻嚎堡燏杈䰴䈁籑㵂办儒鼅嘉㿆塉刪棖縅䌙帅勃䑳叉䖭䗟闧剔茢㒵遽皯泞㴼蔉镖骤菫䡥䡍梒蔙諢覭㼷䘂趋猆祱韋鶖禋䨩睢旱挮鬿筫勗裐痗鳱嗞嬿蛙鈡䙑㬸䣧袜㓯䩍橯衄ꁣ课棰䐀社芢幸喯囑曾漲䃾㬎鐿㼼橣媊㕵㨨敧捉巽脥狘矾轢䓩鑃鱍綘櫽䉜艵脂䬰邥戹䝫㛯賓馼梻崙艔钓母袷ꂁ秲癖茍䚫櫦䗒㡛箹誊脳檚䑮愴琷藺䑩朶蜂萕煸勆糿誘惦尻殧牯茣㾨㠷㖄锽䥖䚢䈄邹翜珔脌攒㘃睛闥振卝喅赣䔜倴墷殜䕝䰃㓘蘏瀃齷蕒隻皨輠挾陧㜳㑟炍善掞䌡缁藔㥤譖芽麤碹䑝圧巉吪㾓哜䭞䋺朾潍祑馷牾瘋揇匋卮碁芨䗭煍害棾貣搂獭靏嵱婄阱烤椫䕴䷱㚒㨼㗌䰓簣呲䋓臁䚆趇韫䯃馪閥誂潖蠽蘣腻譓坖䆏㐐砣㨤廏䜀ꀧ滈佅睙䲮蕼㨵ꀭ醗瑽芬契䍉拚癘帙䌫酪䰞奂㲌䷠电厴飬凓輰踄烮柇蛘鏢顐牧煡矝駾䴁鑮菻怚茧蘾奤㫻㲈揠芲啤蔑敨懤䫵䓝荌蟠喁鯎卼鄤铙禗犩㼈雜㕴䆗項誋蘴髇穆㜗譕䑳ꂞ萘䈀㟋粓矆㐏㖕跣鵡䞱弙鲭ꀠ轲蛞糎㴉扭铫毧㩺駢尣謏棎耚鎈瞗炏㴃揠㯯濲姳䏋巎䉒䄳楱委奝輻䦻傕䒻㚷殁庥鄟賏蟏䪢頡分菚㢢秘郁宫㨕躌沋攂猲睥㭉嵄窒眛迫廳䤊身扩漓烹韉嶐㟷䪥怏㳚䞤侘性葑滥㕓澬稓䩫殗縣偦㑢挨輌儳巃颀訬䡲朁䔡硂碱㦙鬅已癥蝒譱缲㣆単磗㪩璄㓜剂际㴙窱砘錽䶀譅阷鐺硄啄奦㟜勻㢹繉拤行瀖醰荸湂㔉狌禸洌滔拰緽瑓䁉㸷㙱毃㭺熭孵䴆陌豁癵淌炭疵壸提㽨勌猟蕬䀃澠珂鐞騔虻铲參頙粨塧㣴铴鋣旮ꂻ簳䗞偰䕜豈晽錶䩌趥㖌躖侫袟伊枇䷴ꂛ琔梘㜸鷓鐙憽㲥撨湆语䑒鰘噏䖄䎯㕘筙锈憜薄逦珛紿䝓澘焕墵㧅懚䐲䛹厾俹㰬楻曙焒礱吲䆌聡豤䅻鉤压嘉㼮漕臹輶狡偷溤䤭诏䑑䌤䅀䈼䡽闳燺牣埧腉蠚殘嚖膓㞃啽汔褊鯈麈㥄酋䭟㵷㴓怡衎䆌䀘烈慣亂埖捲好滮屰嚩鉾嶺䟯葭轭䉊瓭㙂ꃙ肅龋㢔鶂丘袁翮䃭䚩挽炎㚊䀴惦爅拢閌烓衄馮蒠㧿蒱啫遫俠娔草覣掷潓㑡畨湦胹蘭賕䒌䩜ꂽ誔袘䝄萩峔欀凯敥窔䳰樁䞼禵甠䏜䓏貢霜刔藮鋝棨腜奦歕䋼䐨鯛悵狄竧謫抯珥駢撛怜䦐仙斍碴嵛忴桼胕䆝㠞髟㯻㗊铤蒭䨭㹺㱨雬䕁躱䕳濳䈫午毙耢䄨雭鱤䘔桅綴㱤辯幜礶韐鋍擈㭖獻骇崘繳獋㑵稽樊䴜篫㕄䥃懸考豥粬坦麈靆䤄萎駋婽䞦癲惎ꃳ㕽㢏罠䔢䢠脳厷劵檏ꁯ寳梶䷿氍朇帥闰图嚕䅁銠樏拶悽訖訟爞蕭抯昋紿飫䝑駢廴淀櫮䤙舙偄闼栃糤䟺㖗䪊觰騯㴱䝫凍瑀䓣捵鵯获䠑㦧醾䑷塘璩䨳㣖氥耣䴌㷅鰒㫔筿窈脼盩巭ꀉ㩹耼竒䏪戂糏藁鐢㜓挍陗㒮純㡭䄶鱴操㺮纤㗸錰陏䫃懖捆闧䅁粁祇䦲䠙䰰䮬䟺寢抡蒬㡮竛㴟啦庨燡猉匮曒紋誋獫朝䲪糃蜝蜑銾驿簝中欃鲅昂矁ꁬ圑竮烍亲嗋猢娶昂惟鎓鹄祇崧罘䔰最盹翟㻛悿缿罵炷懽䭘幗謠锘硤辶䦽襐囟锐顯秷羨惻邍戍任方訟鶹僢覊瘎蟍杩觑螶䆀穒䫜憼魎櫢煯桘㯞䮤窤友楋䇒㫨䪡䱝䂍墐飨䟼挀洮桞譬㬢硢暭閮赟䞐眽螕飿腠薣㹊嘷枖蘴伥猀劍银䁑㒒扚城䘧鎣䱵鵘頧齛噐蹺誔伲幸䰢㞗鎩屚疘䙞垓溒甉䶨ꁕ腖㡉珖勼糠㰓㰮䌥燵鹥縌貫齓炏槆伓誳斧䰘雍緮鴒幝䨑㲴祒㨶駽㦻䷵䰍垥鴧嘎翚稬肎蠤懗犃䊈㣋皽䥓䀩㼎䊦枋珥憸実㑨觱㴍驹微㕷㟒朌埫鞽歽騢䃑媡蟣ꃿ庙憋䘑濟朤翈鍂㥃䫙荡怨碬袿䟮蚬惓蓠梄愹芛㤥鮣鰅齵鞼䲸盛鉢窒㕣攏咺僦芪埄朹愁脡峫偰熒蒭䤄䤙䢦㧓齈炒桤参髻厶蛌塉縰㼼錟綸䥍㡀倌䤼椸蝟欢遄蜮槚筆蹪警怅鳁鐝麬魬駗鶡㕖瓙諉簋璷躯辡㛒弶身饻喞㛿䪝礪䃹䱘魬脅㖒谞戼藊佚燶瘍䑕㶠曈䕥㳆诅抲濟鉝兴㲹燝乤滭貥䂂藈䇲辫䄨鼁㳠葹章魉减㬏颙㢆䫨䆰䀐鐑氀刜㬤䐪艽䥚俧輤㘨姏䱉蹖䯣㑈猷㙋羂赘佨皶褝䂐䵘猅鰈酒鍆䘬㸯㠅瞓嘋錔煇吙趦萴狥㛔朡堸焱謒师孃媠鐟鯚曔淮碲䵦䂵䌱犇謊娑舫㶟䩨鍴䉉垓藘鰤苍㧿坂塑䳨鑝湴鹰䆛匲䟲䓇扻䌢䊹䪥眔宪瀖軽䛒莬菘肥䥙媕㭿萎怤湊齌渊頒鲄疛䙘㤏䇠念蓭氨㓶人鈍隮濄嫰閅㒎餈級絫邦㹢籀沪㲏穩䢹鏸檈璯悎駌荃䙣㪔䷸跷涢䰦曞揺礚煎㝁叀蜗躂㔇㥩刡鄌䬩馚䶦濗珻刂褝夏艋楊跊䕈煤絧居鯶莊胏踦謝菅鏠甗氜菶䥙䫂㹲隝锛嬲蘚頞絳毋莛炆圬棍陖妬䰀診鬵鯜䙟䀞兪漶髆朝跚矍俙綐䙗肦㜙㿠蜫霒䟫梇峔俠炊菩㤡椫皞禋湹餀䌏冨蜔僠枺䦅贶莞佖珘纯咉矊畔寖蛜撊冱ꃎ䊷頷艍䀘頗绑䧈鵷掯㥎碝核婇㔐離㱂獙䟍麃䧱譩澿恶䳁梷驭嗭㮼錙茬矁陮閒䉴䤢蔠㹍拆㦄瘍㫑歶冋訫腟绅彈螅礦呞㚘冫趐畟䯻聕昖竻䛘麹饱㫸吴偗耉劬昈啶齐宓壯岕脺原誃捊殃崳污焠忋脏撉忪榁抟苦瑋夝枑㸂㲃㺱窮鯌洇鮆䊰鯗㔖颍飞㷼㵃峛㬮㱥鷽䓣䙁漿蔃㸥㓭㸏绯誕趮㨔枋鋳胘醺䔸鐋辕锗㪁鼭圬醍䋳鮸节齠㫡愢㽉寅怚緱䠬凨貄貿艨鬖稽鿥箠㱕䖪黬䩅燪乴矃唤鍳酀記俈呢踦畜頎癿镭蝖詢貓鑷窠喧䗔惇㛁啚鲎浊篚佰譛颮䤋榱䂅忪鉜茷棥昪律榏咙籷晔嶧䕟壩炕堎餪䴙靿刨跿䕤肚僑䶝荺嗽䕙篦蹿覭㵔爡洁嘽撄㢋昶楦㗣阛糭朚㦸骧蹽㬾臚嗷凵㯰跩㢻凴䑯鉤稄㜴䂕賻蠏㾹梆獋躢劈㻤欺婯脜転筼狩粝翞舏㜽瓨駠獍䓗矫藺莮茲㼢苶馬飡㢟ꃐ惂ꁚ隓䒆寇繍滕䬨頶货弪巡㧳鸁柅颜㓇䰋䅯蚨䔬勺㭦藵叮颿涆喦窘驣荊贮鞣芡皊㣻㽇㮰喡榨鶓运棄頏䗄䞺䪑齧魮澴呶䜓䉾煋淇踖箋徉箛㦗懓潼䄐㸆䞱䬟㤻鎯琒䄧迸珴㤑狪魺䑥帊㷭擓泤簯茊䎼襽韟袽排吕挞违葓猴毐楪鋲綸䚌鱂䶄袛㲛鹥㴢羆佦渑醪殯茤虜墡䝦巘吴稅伍佸迎夘炠硴雨臗螽巩荢䴷茤瀘葱䎐蚜蠲䀭镲㭤隈靱㸵䄜䦇亝章瞿鵊矐甄哖䋚䦃钭㳮璸軽㸅鳚铀淐渐㩜唆飃䪏渌㞼橑韗驸讷䜸枨楛叏䜑䂓臉䁞㝙燦䴋栦㭢粬㱇麋䩽潵缚碣䉦剣饻䖀䨾鮶腛䎸碢匒嘨邢㳖窹㬯霠勌蘆啲霳湒言祘䵙櫄䅺胫㶷藪憦斨菁猄娻笰㧭殔䵥杆慇釒踎呆楿騤揭鷟矿㑷㚜㵣灶砀胭蕓槕繨澐硠㝣絝鐿艰扡虠㟪鵘䋆䚘櫎晅蔲瑮顭㷢䍢囕顧㖺攳餤霭婟瘈㠵蟽貴攑邈鯓凝綦夲屑㵸㩐惣矨㭱㫳蝄葜咎㣀舼䠛郇徻欰涬藞㓒炁萻向粒憨喜㪉讅骓㭲凵氿鞮黐僝铨硺鍨邥蝂㫉象業屦煣箏愽裕褒袭螈蓃畏䂨䫸焳櫞伏酝鞲儡緋頤陈㱓纊佲䌆嘚鞽後進胿仁㓦縁獝亮騭绗莻䐾橽㘇䯛谋蔲鴞䤋瘀赉齃謙具秠蟝驔熚耢鲏翡睽䋋尪㷫赇鄸构䴦㹗縔藾铐鷿澘縍楀艇嘙味韢蝫鮯曱遧邼㠨飰鳻㒄䩂䖈ꄌ娭籗䞍磋㯁螱臕提尕懸鑨翄蚍圦䋻㶴㾟鑇褃䶦䇰濕摧轱盞釷柪麬覤顮兾䍞熵虜広葠餝䢤澻㭹涧蕩酩麾韭畧㣇楋瑷濳揺柲祺炾䘱昉䩲蘡㛶冟苬腱䖤崃玺鿹舏旛㾗焇宥靠㴤贒璵狡摡塢晛帔㻷鵡卟盼藪郈屦穼昫阵ꃤ㼟芛妹瞿鐡纓褾魭蔇鞉絰踋倁訚閅怺纟殕鳃苇庴㷔盍擂落䄛享䠐兝㗾街䄮芾䰓戩搭䩸祪琎棢铟蕽醂䊩䧓窱嚠黦洍碫锦㵕儕炅塅餞菶抽䞠镤杣拙蝊㩭淶巇砱怼鮊叠軭㾘鳑伀䉹笿板䞏搵矩鮑馪摲㣳䛳妒遍絕瘂収縌衕㾳貀桴肆跸雘䣽遛觻厸浙塈儠珶谨㷋䳦㣁啲督汱悆掲襦莼汾铬䳺勥轳咷燅鼽愚矼䏆造㝒捼躡鞞峘笔崠鍕礱烂㮋脼鴴䴹徨埄埋憉䠟顳鶚旴橞灚机援㗥㸩㙹苫亀紅絙勎篷娿岢衫靖犖剑㲬匧阕俷穐㡪㲚推呆葯賋鄒喏輭潫墖峋㹌遍㽱媅攼䩿孷制髮㓐䆩捶岸鷨叺龧蹶㕮䡠䥤䩌緄渼㜣䯙㧭䠫様汃徔席侫俁睓㔌盔葹㰌㚻倆爨魐蛤詸織戗珰祡駔迤乱㩁悌㒳䀒砇䟰㣟笜㖆㰸轥叏嗺稵儳䷳渞鉽芴䔛㑧孿轳涄錼奩凑㒱㳫艌侎㬯噒螛䰸䲒ꂇ擥糠鑽㾃客彡佬捖㩪臫䑪䘄衾眄獢䛷痌笲渣䑫洼駋満䅠嫂㳝䑦租㫡㩇角奸趁徴姏脇鞏䔣藹餰鹛魀扔筂坞軮㫐䪦鐣粉癮㩺㻳訞倝瑺隐楮繽嶢头䱡蚹估竁猖䃕蔝曁覱㞰茢固㴁紟䁝吹忇懋呣䂬㮜㕹趴莴羔傡呈䌅雥瀿㪫辀㸄蓊嶷裫䤊䤕蛓䋷綌乏蚠琛罕䏜㦲䜁㧺䮷鿱嘢峲䊌䲥蹴轛弴憎蕵炑䍂帽䃨鱇㢗䪜鼕茉鼣冢湶庮竂㦟崮睯弝臿罹ꃤ䕴凓囅晧欎㣒愼軔㶊綃檵䨍輁鬙衚竂襚䑡劯䪾篟緓溬䀷㮾匇䱭ꃑ觉躭訇赓㒲舆榾㺃緼硕銾釕洈満銌帐佷睐委㝒隆㢱峝剢䢣榕斬蝈澑拒転龅牡啩䓦唾䉎潮槾躂䡘薆癐菦鎶㬎梺誓䗨觧䁦䌛恓磼繽运籗芉筤鉩亚膨蒕㢆规舘㰉桘㷖豒尮閊瓦勮騢䌛丬壒䗉瓛䛜豋㝾馤碌沲迪俛橞汊炾岵煔痴㦢㳐宷篑加牯蟈縑堐狔乭牕齃叽啩㤪枉逩铭瀀邐㛞匤眍嵌䎎庉菻鸼埈借貞緶卥䍵邦媇璡悮鍈俳胩䂞㕦䑔輨忟䋔譗䐵鯜䳥隶硦㝎苚㒜䥅穪㫧覭榃漅菟䤿笧諫偤絳脻䞽垼骷鲳俨实佽䪶㮼擉聃阚䗚肹櫑眜綜㼉捏蚅䔑狋蚟倴䧮㐿䙑鄺峿䀞䷲䬰硷㩒䉏矽㢒产㡄儍廁賓喦狗旈瓁酟㣸鎂䢄㦉㹸㐰熊䕫滎㖅辋愪㩲䂥倥鏌業統㝧揧鷪尫稸䱉酕皛絘䳱䟄髍缅㞑偳翢鎜簈㵫绽闎䕙挛蠊㨮䌠䢽毀魀棟蕺䐍翓䅮姎滰聣脈攩踏闞鼝驮䔁铌䍫縋娯洏魪㻂屵躏慂贕冏犺髧蓌㢣堺仕翴㐅憕聉薙䡥澖餞矻螊嘺仐脨㶫㜿鳰粚撉㞪叽喌皾蒋鿾坄豛鹹粽礲ꂧ躘撮筀肀魀嬁吝餈筵谵迅畇榭腻麨攝遽鞹娩徴襎禇婧蛧錓劳牉喁搜荞䁁歶敿鏰蚀䣈菽怚际鶘晥䔂裈頵饽韪奬䄿㥟玈䤎柗厇琾墿躍㤔傽搃屸驩尾眽喅麝窢酤剾蕜㜂鳊禦葼鞊䏀燓瀬怀掷綌朁辞矎鉁䂙萄搸捭䣢下㿏酛幐㕓陌誸䗔慆擆䫆撷婌卞䖜赡㞚傖鱠雴稂阍縵䰐枪蝻䊰昩頉蒖唶䝤䗾鸲铖鄺觕堐翸夃扙吃皣絘刧䭾㥎㦟钿疿譋責稔跴畳荩訆䪈䷜岚䅮鐊恐揔奠䜼肙懈㺳鼶嫒欤易岟戆麊饼鷷㹦㺆柑溫訕㕂䪰㙳㞃襀㣆媂厰犓計魜餲娄壁庻㮸赕萛㘌菊侕謡㓨耈咾顃杈赦㑢弄娭龥醶䳶眣嬷㺶㫯㗀睸俆緐拴皜劊ꄏ愛㲖专洜褍䊶䄥翇奖陡䎅㝊逃䐳暴䀔㟷雕斥溱䫫䗈嫇䴏凫蔎䫎飚㧲数準葜褿㳪愱鋿鯍脄渚浂㮀秲䬵㔖罯呍抚恾侊灞搮所妢圡ꁽ蕮梵沽壧䖝榒艳蜜㦞頯䌣瀳䣃閦㸶犘㺜岪菷餗術遅䏄练櫫齜醍䛮杠䟱立饲䀯ꄃ鵦陿龮䄣鲷揾鑌輪珢㜯儉䴪堸㑠噙褅噮棇豂鸑操梢脋売絤㬈钌岹凁銓殧锩焹溔琌䒻攇灻覚燸責㪘䇁畟䴛䆈拐譼ꂨꁭ䙎仯鵷彞䓓莕袴枧孇惙銼奩駑础攨鄩蕌僵㘙鸿鶛潾素鸦㢳䗠轹饅齟鵸䫃虣珦澖霡㜨䎡粋蓧䈆匷譄尃㠖䋥師饊㲑钃胧碚撃櫠杄妃堁胕鉱觯徇祱厒猕琘謾杵筻韩鹓螶䌋縝瀲濫甦䋹間彚貳䀑䩸葶瞏㳑璮覂犷䠳偞㴒酖赭辒䐍鲤䋒弒隂萾褮栾梅簛蕐锈㛥谉惋㬴亳䌦䢇鯏籈憤弃版澮妮㬲崌䷄暐簺㠰㿷絋錛過諞啰騋拓遞㑌嗵㯝礣畚昀蹨汜珤䈶飪㗴蕡紦櫶票䅌蜉锥㶲昀薧笆騄钍䆀褓築怢盐洷曺稰城鮾咎駩忊呞刪烳俽媤巚耎捐銩袺講緰䷘秥郃㒝轛皁ꀟ卩斵佞刌䬥㾩䜕輫礯饰紩懬䘠鳿㭒䍧犪穽㙘ꁨ襵䧶燁拿輊窆趫暲幯氅鍱㡺蜺橾㛬郻蠟鯲㸌夀䛚戁峺烺闾㝗䤘䕿湛罩銈蓓论复芁斜权谟暹䏉熤煕摫淇郑㯕圥磅䈸䟥篹筢谅䗣麑晱烛捁筟藿䜅赺巵踗鐄抆舚䩞蟰囧鮽袚䓯躎玠牌䧴煋䋠䤙㬅咈痾羛斏伆剥嘒苂㻇煋戙鵬㑜踌䉀爹兘蚇畎甲塵䳞諝㿝愘䀁上陊韉蜺魜覶㘺訦鉴㔔燭嘃頛剅甙鹩銙慘鈬鍽㿡闹皍妱釾錍屨繮除炶濘菢㑔葧筃㩄豜渚抏懕顨頭繤䳂䮤癞黏性衻垶攢揼例䡊郑㬑䧎䭷顬㣯镘幈榦靎䠘綨玜潟峂驟糦㩟绮脲囬贔轗詏㔉碜蟞㗾锇䵏险揖洨䋞潘獾环㬋模㽓療鐾蚎兮嵃虳壻镸尥鮀䦈旽瞸兹暀㨹酅釢纉铬琄䷻呇䟟䕮㰮琎逛孇鏻似歵氕碿獜陨祎赅㱯坅氍騟撻㱽留䲉㒎拭赾宩䗺檒橥遬廔昉䐶岋吳趠刻攼烱韤貗诚㞛娠叁㤔吙䚿磓㳂䣅覮縁矻䳺葏㖜跾䍺伈暀䥁謪槂迳嚟㭣㸿嵾䢳媐謔橻尤栃蟒㽁䣤泏ꂖ䊏瘨謎诮䄳叛艅㓇玌䦠䌚䘌烏鄦䃈䐓䜧蜺䞐剄荭复䩠緁企䟒恐ꁚ勹巺莱ꄕ笂䄢匪挅弮㼄炫縁蛻讫离䚈楶穭廃鲳貆蝠袚虦弨滞楼衙笏掜儰賶羙嚒繒嵾窙㙁遹隲穂䩣㤷籚苘癘焭襙銮鯨睺䅢㵧䀬㷐蕮鑖侥僲卻遰䂩閅蟃駋鐱詔浵艾佶䓢儆蛖菈瀸蠅觖哬儍誱静哬琈愳㒷䬬炽䚮摣䦗怨昧珉拾䓤綦㝃炾䱢釫翦誜㩩㴼垮誮嘴鑫痏虛穝䇹䒌嵴紌顫䓔鯻醴練㟫擳䔯亇伣跟嬕鲎㠉鿨葟辞猠旅㲹㼚騪锓蛥苿塋鳹儺胱胊㩒戶跲郈鲭唁螥弾覫唿滉餱膅蒡庻覲许鸥䐦醼㦜黻㘏醄迂骗㳑㾪騣闕㫹㒷踓脒㰽熃䕆儣箫娃闒蒉芜虠敌貕匈蕞䷂驣圏举侙㡙焣欨厫悖绚䘷肤槌搯㭡㸼镔㜡兒旣酭炟㑑辰異獃這蠰滰蔪啦䴬渎鯫㿎㾉䤢㝣嶊偯茑癥迏䔹婬䢩蒣龩䅔狨姣頵㵂㿦彨闕艧䴩㔯劺翿㟿㷴竼囂㰛嶦䧺䢳蜄䳜檪牉倡効匨俸紳蒞闰ꀚ驶䬇蠂岸㭊楔窓贮䩵蘾媍躑鑸驀旯㞾竄劦憭圌㣏㧏聘捌齰䩻沖蒰儶郪焘鱧閲糧䩺報㩚瀾軶巺鹙鐣供拸硻㥇㛲䴭梓荃卙堈迾珘㫙鄮㾚屲録皶吐ꀔ臤鉭猞乕㚯嚭韽䇚郃㓛鳆荜礨莘傉㖫野怃裫冴蠔㴓㕳䅔鿱咤稁鳍㳟䴜营姓磻㶲鳹騟门䘩椴邦括ꁟ蚟鶕獴㕜愂蟰䱰鹈檕㝉淡懽䃔馅拞䎨㮁慬㡶绥碇埓燭芴灭仮駾此ꁿ鷲婆䞯槁为竼鉄鼀犯忴狸猊㣶呅蒫梼睃鵥昙雘殍查咅懾㲋㴘䒕䞖蚺肼䊇䌯䉆与麷钽摚儴灰錐釠憛坚緽寝奧刳䩈褜黧婲汏嗈䨶齘㪗㞗帎㰫箣啀燜䤝髅崑弫籢䘝衪䫡啚㣒㿑厞鐄熅㲋玭顝茐涀鉘妢氥翏㺖㶻颣祟踜俻觀拹魕䰝搲㓷均豶韡溙鬤䝋㹦䩝㮷帆苫翹硝瑶㔭斌䮭毤做姁唤傋涉瀀辭䛄鷖帽傞虸摐悯积頗鉈筸㫖㻣盭掑堅尧恖謕嶎郟涗煫琏䜺惾宁㲆遆猘髦棍嚣功睋舑軇鈑餳爝䑮徜祁艄憱冭旓禊㖲獪㕘㱎损齫拞譙䘹䐉帟媲颐皨啑覌硕䨩薙怛撂㱍㐦䛇掂䗗缺壑鷿顃䄅㤔晢餏琧淨抠聋姉襟恚㲃跇樴绩䵃斾䃚倶鉙㵀賢臛鑳璀劄妸烒嵴䄍徂吥袀㳞畅䀦畜鐗槅㤲榱椁惭娗霒㹬坌蔫暇䴫ꂭ勛浸绑跶鸭罿㱢阭㳢匮㼣靿㹩姀䲘箌㹂螙詢谁憍橽䍅窌㦘篖㨭棯烳歕圎㕟䵃䝬慵塐驖哷每ꂉ厣癠劊焽悱䝥謆踦頩䢔釲赱䄵轮㖩烛鼼呫笖毐䞕䁟ꂪ褚壑鴟摯港䑮蜨釈覷蜞ꁃ奶儃㰈睑䴂雤瀢㾗訿䀽簴尧鮣颌町竅䬶撫劂憪帙䷼牥燅冠莑鎤䪦謆䧿䢗铍眙穼䚢嬻㻿簔鉇㕓倗褡䢔倃㢈蕫乾㽒踴鿣演鹔鋖䦁㹐脧䒡䲩厈ꃑ硚諤浓命媄㡨猙瑋蔻仍櫨脳醂拞鰬泭柄锈逖䷮㓯曘鿮寈䛿䃴鍟免輯㛺䄿㩔䢖体劫鹤彎圆嫻災䐠碆槶能犳伇㹜郿柝顃凾鬃適呧㭰髜䖌窊瘅㗐䨉葱紊䥎溯閏䅻饟厀䬭宥㜗浼羳㹿囏挟謬棦㴽厞芹苖ꃔ䛩王訴愅亯㳶鮙鯬䨓崊绻㵚㘄组蹈岡䍃䰟鷉㷼䧡伾梦吰㕫宗䵖㑙峋邞尻咮奲杰䂛㚾滓莣鄧鼭㠓蝧翁腒綬骑兓妺馃氽鋋㧃縵袍昢眊讉蜛鰸畈懍䰆愆䋋濯螧鈚紪㨶叅袓诅讒楦惋燸儴垟衍㟱睒狔嬪渲侹䧷笇㔙䩏火厡扄乯慉䯼粊尧祊鐂倂琫椓䙟抱䏾䟆吾㝙磜襆郰槐菉钺㰩䧏ꂚ陒骩㡭䂟糁跛䗫㣘饗醧狞㳨辇韐斁閿㧞炊纟峙縍鳮禁駷昤嵣貥䇗頩楤踣䙩揗㱤蛣老垻惤訬㝄蛅遁爯抺詛駔荙员鏂温ꂆ㧬造餄鹞肦煖陦㻛䏘哦緽㡜蜞鮯剩檗酂㴸㛚嵼婘槨㸜卻㢭ꂝ㙬棦㧙郲躮䑢鬮曣䉑嶤邞搸餩秏鰩颏䜆覣洩喩㫜蓈閨甒嘧䀡䧵駆鷳㟜羊逓咝䨼䫽㸢趘羆鰱懨棉頭玥䚦决膚黕伙崷梣鱺腱僬瘦領啩榺猅䌥㜳壁鸊纝咖殍箞㨈豹餉回茂敦鱧罺數佷钧礓謨胂㩞谯昴掝擺袹玚㝁槿䯒簛䲏慴奋䵃䉌掋屔磳㡰渹鷙澨昊䗆捒䂌綇锋傲㘁撰膩㔂ꁌ娃劎狂嚝ꀈ烋㚞皇凃灛鷎愥㲦蕡镛䭣蔄騏呄䰴多䲭傣噊悮鵟應㳙樰絝惠鼅鯥䷛礂鋝閐駢失幉葛䆹廻晝粧垰淰偾鸘沉板鐅殼纲䎼茥䖲籲躈䞖醑徫㱪電鷸畜㬲厗朩临玄扬友枮絹騫奯囈㖅惰樅燿䗹锧抉绹㰹岄㨄閛等脏㹡漂音軎䨻餴曚蚠冒粯滯䗨苾嗐塹回䣥鰠畚的魎粬籇満㫛蹄丏巍鬄浌惎玔髢荪膜䪱煇䬾旯繌匷菦苞䷧慴廠巖縳益鼧襥驍辠㱸霼臝澡髠邮浴㸓汐鹈㣬幸連㑴潭薝聬蚿军虬独池砵嘭䳧㙶礃剆啇㿯翎翨疫瓇鏀呐軰䕸ꂮ饲䖄炩驙薈欻ꁭ㣵蝋懇鸢奀岽䂟戚埑ꂁ貔戓鋜䨊䰙裃塣孖惄㔋牰燂蛞場屝㙻葧䄦颛劰俋钖䒵㻱婶䔽箑馯㧍歓䙆埇䛡壳壽腨酳礈苛嘸䪿ꂒ䋅洼㤀㞐螒鱺㻠䮌歓䱓収㢩釪䷫㹛鶖鱼䢀䎛跍穪蛒鑑唄闫踪溅䯠暩嚠㢤詖露䡑䶰惖蓀㡒顽勈暛墣穨烹诈酫䠮馤銲襢嬓煇㛃佘皔具曡巬墇縺摣㻱崏䁅揀佘㣛㙫淍弧叙塵䩺鵅鐅㾇尽鐉鐠宏䗏䂔龗嬔悃䢉欏葈㴤兄䥉潃茌益橽䔷誖殉狝藴颴埰啷䉣鶺噯㘜㞝䊴乬䀈同矁鸉禅湽㶗皩ꀘ䬋㼨靵梠峧㠍㡍䛞堖䡺秛奶㽚㫎㚬㪭絍鮒瞒慾欵昸䓳龱暲葛䜤㣌慕嘷碉潒嶫㰑刳鞒払錓鐍赖烔彯䀄跑䌶乼爆㴯荺贕儏翾盅葤叇輞篲着ꃶ媬教䒨猀皉驻葧骫䰽珰簀曋㙩羣突盭媺筦歇灉泣诳頄㢿斖荼䕩筑稆ꁿ摺畐唐恡ꁁ鷒㐊䪫兯䕙枇曭楨憥ꃔ果䘈㡗妍愰伺旔㫸赹洩涎蓲䠵菕疻䜁䤾毜蓶灷㺼㢟鯾兵崙酛䆖跚䑲鶍翴猊堈渗摙琤庥褰㿈膤蜼䌶頖汷罫黳牔嘼䈗䷬魦䰝䅠㕹杢㵄觹丝緿撀賴鍉殗榠䒑騳騼殑崎鰰昉縈螗韘脷渮蚁䥔仇汐蝿焑瓎酪秅䧴疕窿宊鰄䵂悺涠鉇漮涌務䏖䰶娙奍緩蜣瞂雨謝摣媇䑕呆邀谅ꀖ噱䄆銔鮻䫡邶雋埰䩫侮闯媹脘縔誔诤㯏黶彩ꄑ涢彑怘䠪ꄕ㵹彈歐橝檯㸔㦶衸枪䆂㠙毌錂蓨壬犸䠄鳁簂䵻患彪烪诡剺皋箌鴏瀕陝閗藘㲝䦛艧橌歶䢎㟿㨲㝘爫詿㑪戋樨耢箈蟕瑷滙揃諽吠妖毹氂幌㺏䆮㓫钎羲黲疵姘樜瓕忷幜㥻迩呉㙘㑇洍聝㾞夺夜煳濿萓簐毁頞瓶噷荸喞焃蜾軺弁匩弞徶熱啴㘖鿦嫙嵳國䒡珙牰姦㗢颢籜芘朮㧵芬䔑鋌㠣騫窣沔伾䶚㥽试翄佣㨕㽜傺錁广狨樴埋䟐㷱搹鋟㦣䐣㕣嚸瘆埮鴘砊搂䊴踈愥脘魰熂賰䤖䒚埪頳㱞䀘蠹唳咡䎓歪袽齙抦㾨䀠鷍厽㬓沒鼡娘几燿谅铕铛秒峥ꃔ埫珨泛莡煢䃯僳檀矚䄙欺釰苪䚬剱塤㚥嵞堿獋鿀伜賺㾞䈯浕鐁䑺䴉晲桱釞負㝥銤㛆娡憅憨䕍䣬髥焇吷滒蘦灖㒏胃鳷櫅淛䒳厯㩙統鿾䩞潀喰抸錚惴刕当蜦霅䫙赱煰㶹脯ꀂ㜃啳㟡㣜棦䵇䊂菺緃㾾県㸌䕿劖諣垪㣲將㤵緆磸㒅儖搌䍭䰦幁扵㯯敷瞿騉黦䃆薧䊾䥆䁑驁煴頾阆澵䔱蹝姨矌翟㗫漭䜩誱铮鱻䉌螲鴶瑵痻嬼癡䯺鱉嘨躀䐧甴櫜蚯辆䐺䗰悜斎框蘾囍藗飻䛹瀾跋䆥僦䐦鈓秆䟧硓鏌涠騛㺹啓䚎髥䆁喍仁汗顥浀敁鱲秅妥扖酁鏞驀刎傗戣柀白垙嘹鷱軭湦劗哉䰢塎盫㐊琣図甧埇腐貴㽨槛浉搌幾谀掝蓭鸢䄓衃晭㿡烵異俢䰑艨啚䲲靏莪谆踂䁧湎蜬㮞䠟螪墋剥豝專鮻㳢鶰際剟踏蛐娎产䞒蠄侟䡓象䗝饟談钏葽狉絿袘墨鍓䵦䖬媃逌塡詂屚㜑衪隆嗗熊珣娚综佭䇥巬槖魳禳螈鏕㣱䃌旄㹷劑膲㔙籃谺颔媟兒说䐐椰搾抱晭慰囤獍雕俵芼㓯萑茸煊搣秴湃箶箒湚觪吰垽㾯譄噸儃䙈聹砋紭巄蠎䰓憻藍狏墏㢐机晔㬟豖闳蒧譫歊釳瓬䭿蝚䔣篙鋍腅甹擣啊鼳嵑㘤㚈帍唏炥㞘畴棈發兾稛侚赗ꃝ啍蟅烡儖殏椋鑭鱴䎭樹菝䚫鯣沂鍭鼉㦮濾鄡撪集阇欴谽芿㙝䱈癫癀木饕昼獂圏漥款垔殯夞瞛蒝雯恳腳鮚耈㳌磧履薙浯眘饾然焲摛栦焝嚟氥祎涝㨜䷢蟁员䘕黶垆中锤郐悩哔㣎哤縉睃坐奧旡蹠饨住鎂姴击扤篟䳅喥䥂馑哻勄荽騑晖鵈熄鮻峛㲮隖紞税愤㲁劓㴐䊜簾噽㤡㥮鎬皱鲝遰詟葉渓兠易㚺誂慻嵧䮰䡲娑骁㴢銠㚵䱌鯇则絴擴輚浈䙢汣碋峉琫俏䂵羽鱣鰂峟穅赇绿䑦䟟䥯鄤溄覉祩迖㘞梮舗嘲晌蹤䶯䤊畏䮅鈳鄻扽囂蹱㽦桵籜鰫蚽鎷䠅簡饯䦦置䎽燢圍顆䓖䁮ꁖ抭㴬㩰卭稲䶾蟶刲䀆䈁栟㼌摖昰㯍㤐㷚圑䫢驌㠟毕䯀肐抳㪕鰸筀䐵罇垆谱䭚玜䍽顂ꃄ媈捾贄踍潢貯䘽鶟岶橠揸䕷ꃁ謁酇忱篰訛㼟褮绯匨嚅㰕枻料溾歰甒呶骺蘽巶宰衑䪚爞仲躌盟潠疆槇咛㬦龅耮鈊䌽碥嘲拄䯊仫謍䲣䡤䰫鏍铈粺殑㽝骊㱽裪雼滯令㛼复鴂搅玱䊿蓐㡚鐩鹜喽箻喓䔼䔞胴犰璩鄮㛋綥酎弣吝箟赃蛝䥕鲄籔毫搦獗耾䊜刷䃅衰䖺镮鋝踽卹枺酗肯窐咹舖踤岋眫鵐鰑觻鬧硑ꄓ香鷉䈟簹慏搻玽嘋脷宸牜䄱䘠逬笵㐬蜈粈脝沽愠荻鶺項㥺掶様往穻塗㪞䉶䧅藢述懓㨾省撑䛛㧍齋㒼石㐡溥艈駚烕锦䆓拃䭫聖葏嬃䐭怷㭜䍥兲鬗礰駮鯂鋃聺濉幪䀨珀塺匿裳捆苄虃剒殨豫筗催篩褦鐠藅嬲崗夜㠡黿闃笡筗已胏齽猖渦勌㷎㹻懼璙豼㫺偄罒萵傣圕暮㽄䕚鯨鱇栋蹨丮茨㷶媊孤肊歍範紱㬺㥾鴜遟莊㺊䊦匹懀讴畤阘聂扯晱頒㙑䡀鈲廭鬂邨倝恫抪軜锟损肠䇔㤺臁徛䶐嶥缨犙䬬䓈鬛攛儲峽徭䙜翻䩡薯嶽峣㲩擒詥睱䵐凶鈹诜緀殫䜄鲏挑憳胞岙它项醳廵硐弮鎤嶙壌末饼䒲闿菪肚討擘蓠鼄峨䰺磭炻䴟鈉䆬闞坠鯎鋒捃㨱噸䝸㢰棬雘䈻緆鴃䚶帩倱綥倂醓欍疮鿩挪病覽幛霊䪎偽崍帄䆡詻刡駬㲩夌鷻棜楘伺㿷懫楿礨彘銋ꂁ烿蘨圜鬈麃㲫䲗岖曝祷蜌嗆脌䗁覎韯搶䗣仵櫀䀓鍸䯎檣硠墑㮁霟䴺䶡訛坃䒁榌嫭鿳緕硪矞紋灖諁荍褾摧䗦廊㾃鐀包䚆偾浑䨜㕴氙㢃沺釀琄鼺鯴䯑倂眅巊憆䘢枳屹臠囙㓗孳慅泡䒨舂㚽贖䝺济炪䏡㓼彋憦鿺艩窌国陃㰔羉儸昫韕凍㩱嵏訒祤睫壸㰵垗紦穳沶㙩䯦渶膉鴍劓㠂洽腆夤ꀌ㫡䃇嵟鐕厣䃏綕脱䁽歱糬剉犼颻禤到峲怕豓印飌攤擿絗瀑䇭祡䨑檵驲槈莈䧁溾䓙盖幕趒貭伋瀓簧幕藴䡃齌硯侺㣰䬈棂殢䶉蕩影心㪒鲛鞪兲檙幨窎脿繙辸㡼榥妦岠嗔鍡䀺鋎㶻芣枊䉊鴥鲀媇謽ꂗ㨖笅錫㐏獇凥玒铸ꃢ艰俷䑵唀㣲㰦畦㩠泾範虍諒屔藵䣹麘斈䠯採槒蘬䃟碿䜫舷䃎䪴儳针紇噙桨㑛孒功巕腿氓酮獾貵阯魑憱呑㬃闯椁畞胉严皿忨鴨䭏樁役哣荨砷ꂂ嘫䕭㘘騮慒賑漢麺檅趉撖骵䎰屪黸䤐朹翻論鵱偝忟㛪働湘舘嶌陓䀵枹桑㭛瘢叟憹煖贵堗儧銊㤅鼑偺宥踺簓蒎件㣾厺ꄎ嘼睭坍㞧狒媣魸層魐祜拻佷靄㺹㦆霄鳭筇馿璠莁鰋庞㛻鱚䝰拝鉏峊圴埢抔浽侲霱燯㛨怗䨳橆肓倓䔆熶磪䒦㿼彔饺打㹴膫㗆駥媰瞢裈缎月䫓施鿑蚩厺齩朗㛀薲肁懍苺䛇凳㲷㠂㘹ꁼ崧罤馒㮲潔儼熮亖笐咱餉䂚勲㣑夣愋氥橶㞼偈恍俷啘毢去捭㵐姍榧豣焁旽涬笧䐹䤇罻貗楜罔䦹畁纘䂭䡃䐍櫲种唹㝵畍龚絘镀㝍蟻廽㭢磮䱗䟇䈯ꂕ惽懗烷掩嚾钴輄暃穦䢐滾䁕妖㫳㣬頙尊箮脻埔䆃烏䁣渹羳蓺䯳团宇氤葂䞆歯襳县鋿鱠絘葧湏㸫纛梿碐梑聃㤻㸔窍幔腿曥魴櫟身䱘愶馤㴁鲞笥㕔噽敘㴶颗礒毾駪厇儽訙冏扸傼鸿毱捾䢵弥益ꃸ㐇棶㐶猑衣珼蛭庲溞綈贿㲷媹襻塢㤻癀蚵楚傹䜩姈钃旮䪎䫪滶晥螙嘛䟷顩徠䕘曛飙糰枇硔䍐㒘ꀷ訉勧泈乇輮嚒訷碑碶䍩㖄懀䖟㖏懖桰䥶瞶跷藳杏嗈簡柧隊遙翹櫸誠茞驭㦓簚豦䙮碇霤觪膎苃僲縊丄绌䷜蔿战逓㻰崭㚐㲌狿睔㻿蚬䋾悊楧䒏伉恄濡捚䤧烚苄䩳㗬騁鰉燔蓇筙虄䏕㜺驯杜啳寠䛕抈㚏农胚蕠败䯦㙗ꂥ喜申䝼㴪壮驤愕㶆秽䱂㲦軸硍㦊隤畸㣴翾灨厑鯄穇戚馴拃䮛謆閺苋羔姁鬂㔫欭本剹盉䥬藞掾綋淼櫘㩷龸䈸㲇侨鉽潕繮鴕菘救萋㦚坼篧蝩攆秸獈殉墳岏砀嗢馿駹孵ꁋ鮬ꁥ嬳槎欟曙ꂹ彳虽嶌窋寶㒟髵褩㲢儌脌鍟靘鞁㠓鋤䆗儚衈㮰湈惋㱦㒥㩖㿦捪䍘㒏纛椸綋導㻔撓䗸楡囆䝒俱詎嫌瞇㭧䣥蠝䈌夙櫂岄粽売厝繒粰徳办塭囧㱟嵆参䉎髶簃佪㽲駐称誙萤頲鳍晐猊䖁㵤邗䞠愳䠽䦉蒍悑迌洱扙竆弞鹁沵鲐㞇偝蝔験㦦咄紶嗪軶枀揾栎枺㶯贗䒠斮罥䘸䪬㿚穻懛㣒㢀纎墸続焙楫雏ꀱ婁鏍迢粺礦嫽禟䌎媭麑㙮迧弝株荪蜒䝟愌螵敀鈀硑磔襌䯿癎馠煒鰐瀔軽燝桅㱮䖉绥㸍衠题䈰飓兯㘃螛䗔㔀䁙齟氛様㼬蓾酋捯櫔氞鋱龤炬崂豊鯁消䭴劀筠庤䯆㺛籂顅銸廍輄諂茿䲫鍈嘣䓡䡹濊䭕趤䑞檵檆欅锅豹肅萬煥橲铑锸䁷薢䔾䏬匫漋繚縠拵䯒昍鲔㸘凂縰綰礪娕擰鉮魈妜瘋螌䳊膮蒲㲌䲞漘㻦凄䴢䒸暯䮞讏轥酐桳䯳榊攞趽緦煛蹇諦赅餪浹奙卪橊鉂敂蒘洊'.replace('ꄕ','丶').replace('ꄖ','丿')]for k in range(13)).to_bytes(33617,'little')[:33592],-15)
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
