# onesrc tron f69585abad
onesrc_data=__import__('zlib').decompress(sum(int.from_bytes(('\x00'*11).join(t[k::13]).encode('utf-16-le'),'little')*27925**k for t in['瑍㮦嘑薹腠癒䎚贌鍆搩䏄偁枀鼸昐干䲢樖勵馶祟㤃謾竪鮏愩鋝艮呔㖞湨歉㢇睷锄堿㴷貃䋔ꁌ超娯汋鶥廕㠟躴䒋㤰廝燇㘔愥邱滎骚聐䡜躊襷熱虎鲄転咧竉澚欙䂁鬛橎㖩店䍃铢劆ꃿ櫍珈豵瓶㱓蝎霃贶骭擱氱䛴蘳珖嫇㝣瓒ꂈ黨鷢轃討蠉䮷呹询檲葍蘯㒮薢䖱䭙婬斉隤ꄆ䶎鐳沯繠荰静䊰瞤莼㔋䊩摷灏蒼孬䂠䀦珡栟䂻挴餫蚀㷥漍瀦䡢噹焯批琦漍枺鞣䙓淩遤咀狕繍揈繃康楗夗颔澨麍唽唧蓆㿷䆖圪儕镧罄诽罗釓㢑䶡耕ꁺ綐㛠汥殉弿㺤頯之鎵慤䢾䏥盞製千哅蟿臟磋魯宄鈮霙楓㻠鶆捐耔檞亾䣩㻥䲇揣鯞痃揃䂽㒋䎫䄀齥呕篴醡僄䗀鴍嘽㜦濆揵俼嵸瀏伴紒㖪㰀芊醈㤢佦虌嶚坳铪剎囌傈灊㞑砖恜䨀㳜䷄滥竚瞦躢塛踯墊弞䧋範㥜詟邓䫋鉜埰待緿滁䳐裭㲿坠傸橤憢僺鐎畱䅞䫮䭽罼浱㜏坎衷向䁏㓓䲬懔䤹桃偛勮啞紲慽鏟覇斂媫艉旾昚閽歃祫㠼䗗熤栒剗窱㝠彏胕鉾閯䏈故單屠惌䌑旄杢㓔夊䈅軪毗寝柰硹懮瓻巑旬㟮鐱㮕埁贐觘濟圫㧫鄰豄㙻旫㹓勑斐鯋㡗闑床㖵擿㶶佡亍妥哰致㧋婀霶㶎蟛溨䂏乆㼶䈵㦦已迲䏴蓖捾垦娵䢽㒝ꂈ䏋鶚㮋䌻徝澿雚烵杪箘䥮抶䊎阎ꂑ氷㿀空厙㞧配鞇㹥鲲㺠䠕儾䕕翗梚㰑缅昂禓肯踮㘱陱㭓䆑㦚饅㿂耷榺幀竝栿鴍哻鎅踴控瞄諬匊眉謌趫獻奲謧㫐積鼬㝑纰贐弾糳赊抯鶍䯐鼭樏窿㛹䇮縕儨郢狢牢帳撽蠇晳䇦萞怭睤䀄囨螼䡜㼬䑞䞪癟磤楧缴㟾搙㹺齇矔碐輲䓇基沸蔜倔琺秗耞䙸䶛軹㺢䉠䚵妘殛创戺莄㧉㶍眕崅胥㴁菒赗橭忇袘垑䴝瑊蓰㿁猓䟠㕔雿揬颠㗠喏覀ꃈ睏蔍鹟玈褩岢嬀䍆挟歴䘄趣砯欧悮朴徥稾笰䧃宍煀来屩岵禩挔掣䬀噾揸䣂彵瘴堼呔㫎䀹碍䶰疑惓鷮䰟矬橞颌䐽暦妲蘆伎膀圔㗆鬌䮠㤝㻳笊僬㣣枖㸡㑱怦鍰甂缳粖柯谡㒸寫㖿㘣閛䚮跽嚫觩望跊屺檭䆵賸唐㮱蛯礸裑㚜䨖倰䎅䖈䯖膙棜俚堬萘挹䏷䐚鴊䬼让翜霒车嗝盱隺欦粶访㔠阕誺垟犒ꃚ峖㨺螾綪谵肥裮䁧鯂耄鈟踘䇐虝㱏咷瓼绩灃揦縀欆譽㟊債尃进䓓㛲栰坆迢鼡㷬汔緣鼽熐䉿妺隔墔暡䬃牶漊鼄䜅鋦彧哐粃蝂㨆攴熂颯鍉禂护接槟䑱魁䉠炘輿ꃾ祮繺痐㔠噮帿曑聩迋㵅崱恱闭樃橌熂鹦帱䚊鮅鮅溙槟䓏豤䋚䦍筨猍蛛䠿铴瀊䅮䕻䈏偬苐桃踮磾蛛嗦䌧傴唁茰扷錹炶菇汣污㤀聽系䷁伝㽧笝况镧榌戌ꃆ䗻朔盦些腚浱嬼溛啒纛鰋螌蔷顿该磓㤏惎耎傼撚秮臵珽柘崿ꃜ鮫醥髀澽歿雞䱽㡠踒喝番㺤㼊䈍沕鎮㨴㷙怵䏦齘噌颮㒦掵䭡督鞚䫆鿈䢺㲡鬨㞶自茳澌趎鱆㣄夞譿袛䵀飋䮭濊開肔綰帺埄嚁標铞頙㖫軨鍼彊䓖矬冷䓼櫄洹隖㛛䏜鲜歶嚱屚䋨㳐窼䖣鿷賽壐䆫㹫䤴灏哝䫘広宧僐葎媰哙迳坻蓣蒡㞍朏拯榙䧢鱸飿㫠寉瑴拍靶儦䒞搸䋓翎禨㽿䘋ꀖ龾粫暎豁鵬吱拮緄紘諌轙鰊䯧荥ꂍ㬁㿘䂜栔㴬䨋盶謷攨陪塘碄螵鲴鯷䵈䐽輋淁針赟練膈愋㛾蜂盃塦煚䉸搝縃覵胻䢁抺鈅蝴䋽綶弊突頮㺅䔡咧趖弗墸燭渌嶇䡢葊䗔䯒鱹嚃塀蛏傩譺ꂘ佟圭錦䖈虨坱㻆殇宷铷獹怀褂䏮劆獈稰桾软鸅柇媛頄䖶墹䓢婏鴽骢緭領墄嗘嵫秳㰚䁹垍啸㯾䥬獙嶍栀㛽眀䆏ꄈ禼纝豍雑瀤鹩娉響㛓䣼嬓㷼东䧡傂闰鳰歸䆳趫䏶眃摽䈽皭黼辮赗悆熴汮栙膦唇恗餯咳嚄㮫堉軧請敯䑣䏿堷捋扔煽䍀䝩忷䠏膽滤頗荅朿㵎嘙圿褽嗽险彞詈㰯俐䵍㯆姵蕓啄髜鄦縙渣煐㜮枢繯鯄鵢㷯馟鐆㟃堉厐閬掠㫅㗱譜襸奻䄗䪨輡潪罓㡼㽻澡蒮茓䅀驓砐没眑縐涜䣱䴩忪說賠䄉遈敖雛赯唓痎饓条䖍㮥㶍邲琯䤂迧奯䖮钛涯唨踗黑罅刚鞸䪈灔奀櫘撀䊮牺獔嵩䁮䒱泄㨑菼轆㲚濣茷覍闒癆睸閰䃉峳怕彨椵䮴使膞ꂑ营厗鸇樘鬄橖弼䫄蕼㞋㨳扟迣㫜㢰䀶緦鰀䅠蟄箎時濗舦糐頷䘟惐篍锒莟㱠蜗斯㕫盏济逇轆䤄駣夼铋櫊鮥晍憊溅㪘塸㘉鼍巟㬉蠼犐隷䣌鰙䚿菬䬬䟽蜡洣盧狳稕鎶骯啊誂郐詇鱐弙豂咶衹珷馴桭蚵牠趄猡䅆䗎趵梩騲唗㛊异搼臂䰼䏳䃢葆觩哺隽㞥䇎挗醌瑋柈瓷呈郠銗偅坪䚳啬䒜㽉邸㫍㤖诶璶䨏懟瘪黚瞆寭䨃嬒䏘㹘嬙劆篁疝緋佈趦髞輚鼷稱䩼茎㲼頊㼦湟䆸韊璥䫙田俔㗱棝霵䂔碧曫阝藞穣瑝鞳㬃ꂇ幫鲓沝啳榀墋饒薟恐阈擃糏匊䶘齺稥漞淯鲌㳼彻矱赟阁櫇轳爌腼讳尪稭忏恠饗敤㯃瘉娟寏澜嘲鹢䋷䄺ꀻ糺䛦瓖婬涖軹耣紲袓呢銙鰌獚鸢定鿛婫㰹䄺婼璷血扉懶廓簚䂁鶅梠廤䋉呫蹼㿠儻侭豱纾韆肫癡㼓攠憀吂㟺犍鱒臞恡䓰鼝熇訨㡳墺宦豜蛽笼楘䋻虛浦娹鯰趭姩橿瞑酗僁彳蝰榶圿诎脬莑蛰䢥酞㹬倄䁚哪䷷駘幷堄樇鈚聛䠩託婙鏁挠㱅周崤洕羳釲蕫瀁阞ꂩ啿㑒葡颶娥㵪㦔霉鋤鹁鈰㡧癷佀獴箒疠献䆐隄篙掋㷖戯嶔鮼硂脃萐餇煲䜁䦗子恑铧鮞鐰岹䤻匍䀖踪嶩鋬㤻铁倌鴍转铉㜾欐珳偸㦝寵㨋贪䁕龒郶碖氧綱致䰠拫粮曙鯅癳㥽广㤄誶䊓俼秼儙樅腩濢蠩珲䶕㗭黍慬裗湉桪砶譨縜嬻跻騢駮壹驤謷芗锣鿼赚砦榩芖䌅鱛魇畃撞庍耤蓄髑励啪鄲琗塀渉擡悁補椭㷍栌㒈骅瓌磋烍劊彈ꁏ须爦膩桠响蟅孄諞瀈昀戀芖㾰墻宆䜢㶌諄䪎偬壷䪼㧤倚奩颇韌裕䴡麏尠詸湰娑䪁䃱蜁燁滠楨䊷疵䙮㵋忮㳛㵧㫶䬟緭癭㴌蛠䟡刼沤䆷䊏溝驕㪆䏱蚦嵈衶辑瓸詝䜔緎蟟䐵鿵蜹賢獷枓擵䂵轒幠氣褟顃嬬浿㯩㻣盓詃鷽邕連駫認棣䕑兡艳珛糝㡆戣咬澠挤胶㡩鬭䵽聛䷕㣲乣麭崏㠳乹慨裁䑴ꂐ疺㣱芕坰鬷杍圁鋢湌㬋䚕㴃諉䲔䛰皳邫曘蓴札隿芵挓䜊儩黢褣瓤艖嘥痘渲灌鋨貧笕豍䱄䠾煦鷳堰苵䋎臇鰔䵛轃鞧绫攌稏鏾掛穅线嬰艏磦椅魡䉧䪼圔椇磒忦窑误剸䮾锇䠰儹肳呕縖嘃詙㵭癆殘㣆佷㧔趈浔夯䅑ꂘ䡒憁壹帛鵱䔑苋夛羥晳绤㬵㻸氯蘞渫卑鼎龑堷荧祀賩地䁨作塽珴荿勒疥㺝鍙峎䌡沨䝸猞䔞䝶剋梻㻪箩㬚殟㢹鳥謐趷欼ꁽ鯩皥䶆瀢㝡佸㑧嚫忿䟙聵轘䠒鲙䋇㔭㫞訉銥縮佀趨瓸䘷家在䯍掷䤵銑㾼脽䈭䀤鮩众棶槫煟涊虗㸎荰艁潰㳵伙撼蘫繝梐垬魫珨釁䪾安橔㩟㓺䂱䅆枙篖霕㙗靭㲔嗝飑圚竣脢堨䍛芥䌒絬㑠瘁僠牍䉢鍇躭梐瘛蝑䶀㐃橏涣䁋飍㴯䝦缂佪㡎䊩陀揞譾㾛㴪怘燅䋀遽䧓霌粰裫㴬因䄺䭡踝㯡鵋嬮鋆羍陪㗎竰堐曆㓷鉁冫涰埄堰瓋址秬餑煈胧眊㐙浝蘸䀊㶓逻㖗㚰瀿䫰堎䍁钟悤赡梳渷㼽暜會癷睬贮纒忬處譙渹啠毤屫䶬嘑咚榐含櫗嵒狿柃问痮遭吼貴嚴鑍隰睷竧隓颊檱峅邵䂂樠柫悫栿䛞㠂嬌鴦絻琯躝緌颒従樱鋕冷邘肋䚆韷藊觵丁濸谟䫞蚟豛捊槽騯愪㪺辈窏芉饖喒爚鎛毂蘮咧刷显煤誨䝇龴栔兄桜饽爃冴鎉鋿卯峽䖝粹媡縶骻飀㬥杲涨䀤箍荊欃蒙灬傲祧䭚趀珣䀯䕋䢀闊墒媬稶媐憗㭲夥授帟蕔蘙峰鉒蠝買㲡䦫鼇図佳萂聙順㹏㛃鿍乇砃疑䠁髜锱㨗眩荡圠槴灥砽䇾㯏㯀蹷䚺諱䷑斓遣㞴䪲勔䛰劗䆭羄㣉讇躕齏寢珝幛熈筪啉獿礼鲐鱿烫瓍潛糃㠉䅊堢欗焤錷諠鴟䝙葀栦鸬牌鐯㽇鯃舋㚤纇搏笔霎龹掠褴䷟肫笎海鹎梋岣穀輂錆䴡䡥剣溺抲褷榤楦稊駼巨袖痟砵鄘黵埈䴄雹縠嘟緪䞛嶍謿軬䍧瞌蘊袷䱫頑鋮㖾墅鮖䆟鳹瀳繐擺魿狳覇讖珱髑㯁撦膈蛞閑物牋錭㔞䅀禌膌㟼匡潂诘哪釼㸩㕦各涘濞穄鹅枌㝾犙鋗䲊訧䳻佼䊔鰽㝸韭爇龹瀽䅲嬌芙墴黿絕涉豁曅顃煟擽倊䆪副騞獯䱘䝵箬犗㥽阈蹕艖庖雉蟵鴦殦葰悥脑豖宥壜炈迧去铈嫵臖飴客脋谠䥪宆驷榼鰱墇㜟ꂌ㚲选譪䉔㴎溏樦濖炤搇㹻絀蟞墶幌㔳䖣揊襜䭨崞膿谻䃕幣匰尐橊稞畋怛䇉剸鵝䭅燏佻䇲䯡丘䚻尭閑㯣霑旷瞙厼涃濇鐈坱ꀍ㽂撜㽎嬮匣誇鄣嫢轥烝冄䠼ꃸ㒃昑鳴馡㾽楪崋爖茱䠾鰐癭衊疆ꁀ㥄㖉婉坴鱆鎙破龺镄鈋妩淯䳫槈泇参㔶㿭柄箫渆铬烑㷮䧯恔蛮䳭镣伵雴㑦㶴濮䒓谺䐌肸赞䟱檇驑䣳㞙导蕬践乜熸䟹夣橠譖穻螺蟹㷪磤杍茬謪稵㡟麬鳳佪傅鈈嵓柬䆃靗乕䓔眴㽝䂙棝殉㒃咂芝隩䗥陕細苉蘃瑥穞䏤䂏㨻䞕矍囔聸䑺幽滔蠦胅ꃒ删㳞癸䴙幟契鐴螛䩨啑箟㹩㶗孒㩍䚵勻梟仓碧㶴㶺繜槏糾苘㞒羬死傹暧畈覉鵒䦶僽鮀奺菠皥爝吋㤯鍩嚧餥絶崏擠荮鸵撂歾䁄薮址閗䡅憁軁渫糲鸥奣寊礎曡䚽烷黱雘榊翚怽寎漨鯘澜痵欔髾䧍蕩辚䘵僤䩞糒渊䢙䃸痳㔗䳘䠁㘮䶓䙜鷁䰭㙴叡錚ꃝ蹹盙䊚楠螭踖鲐徳史葟鴜塻肒顠嫓鸍呑㞻驼藁㨘驽䑎逌䷬伸㑇䥓罜魺衝煯䐷懕澵㛈㨙繲頯頹巙㓩媬蓌贝噿圳囂䬎懿䟬戴䜵肳躭孅䢽䍔荭哵軓㜧噺䦇弯跃淽鹃衼铭鹾䃊䈎漩艇襶興榸髂鏖喐敻列䤍聒焣崧氏㯫繜禶驘貼ꀄ瀈䐑瀛刪霝諃楷攡浼迗䔔獑尯䓖䲒韜忯廷㥄缰螂鋨䩙鮻摌湝鉄戫拍钳羟旼㠩骤韋瘩呼傠蓉潹虼霃体镹未揳㮶矰䵡膑跜毷峓臶棄㖜渙虭㞬䞝鶻㓊挽鰑懥捬噵鞘㑽崾䈂焐闅㚦鐲潠㪜䝬艃盇䍓玫鏠頉牛粔㰣鮅遝䗔䆉哥国蒛鶝䵗哜魅鎔褨玄䒟掸䲩簀奅戽鼡呅档嘍綨鰎犧糫蒈箉㳎蔊黓蠼悻㙖䢉驈䥶氚赟褮䵪匿ꂞ乧鞟敼䔅沇䙳跟癿䮲敃潾䣄媨霚緟䁦崕麗鰸䓭䉺䲎赘恠曯㸹裀擉喅廡啶躄㡿䢈䬐賡峭㸷恭穟偱㞻荢䲂愩闶寢层盁㥚鲾匔卉緓琷磌忛貥衊蓄楙绞哫瓬䑤䟶㲇鉎䦖䛃䣾䊜㗹䳔纴㕳䉁愹䫐筪篴㐽嘸䊖覬佂䀠澍旘澙繈解䠎冟㒮寝灗婝无脏昕㙾㩣聯䖮圁烨暮䬤満騽剹㾧诚徸跓聭墈淮㝄䊳羾鵄塛饲篌蕡㡳煍禌悯䬀㟿鄉疛椷氓䶙脓鬨㭢棰肇阼狕䩐鐭䵨澽缲枭械㯌㰘甋䯳鐖㟋䕹鹷䛸㭌咒憧颮鱂䤕褺拎梨鱒殾閣䉎䴚䉣鼽甮譠笂渜紣獽暹湺倗擠嗒䫹龎髠兀䮫䘪宍赍赘亢柔魺㫺綴蠗褻㟽崎芦戉鄙胉砅珱嚳卅朑綜洱士筥㗸㱑鍣郌䍕辪ꂀ葍褮鲃㐜䯧囧進峠眹洛睿槜贎璤琿撤崈杣䧶㭩䢂掿票篜钢势㕉坶砗桩馒禃傇㕍輚衃垃褯暃䀚䋠鬘庥懒虤鋊鶋卥沺㦷葛卶䞗㱬觴釐㢛僃壄叙尊溝㻘抲香皜䘘媤但墘簱䌶㚳泐厑㹿螟䱅狿苹鈮铵疘耮崒䄻筮藸韻嚡鞅䊖篼廕䖮㗔㻨纵䮮蟳㫈囓㧃鑏礞䩫㽓叵䊂寈盳礩䃾瑢䩄讛覈赌㬧滖庵搤嬤睛妙䏻浄墰䮎潁吻僡曃恧㱑䢾鼫䝎螄嶴離䢮茵鑥慣㘰衚仲鷭罙磂旌熷㺢鲆偓㤣䪨簮櫦䚤跐屲猆㷙䜄饊ꀖ螌界菁誢縶黑餈葷灔抣睛糕㷞殰哪䱲彃喪愱滲㴕囃䟏㒹獷蓫綒九䱙禯崋贁駲ꄄ竰夈駊飉㸭躰渷礮懧滛霞蚷㸲恕鶭絧逴䬑襈㵏鹐䒨縫椈訷幭捼鸗傆挆椠煢亮涾軋跐䌖菺唪鉾檌期萏犧涒哞蚳哯疢㤂䣮劘㧏庞怀䮧㓰黆禓䰨秆䍉摦矦䫭䚦譏斌㐈糋娸缈姁䘓隦搀䯆脚苃迌殢醴搗䆥宍䗢昐菅烢鑚豝荭謺鿲窱㟨幖籓㮎搇胆䴽㳌熓顯憳䰯鬽囂㨟見㷍牒㐠簚䢡蕇㡮嶌㨺鬞㷏祗鯬鶡䢤䂬臥鿻琁沚鹃㧰郼瓺扮教濠鶩襇䖒閩ꂶ庨怡虖杋沮峮洖媺嫇坿秝貞輝裚䮭泀腾蝃蚫閑㪡厷粟镙兙崡㫴鯅挔矰蟨胛允紟輎緅圩攸儯牊襬孿蹭鯲㭝颫喖昃諓蚕殬䍫㴃谭惤聖哾钄蔸鶎筏䇇藱㷁㥲豸郚䀞襬䬊掉䔂揙胼魰釨悛柳㮰涣鴞涯䫜㤢嫩讠勋痎乜輤䝊䌞筯鴨㜈䄭眂剻狎饷瀙渳柉㸻躃浚脋増愆褹蓗英沢嚕徢聗彼幓䵃㣿齨舦隴籃扶閜㥅躎㱝糢僒喸亿迗杌議襛䳽汤覣跞廜鉬㣇埀丩鲺箛㳁贼瘍鱈㛔顿塝榦腏躤䱡䢷䮳鏝谁闺䐀㢱婶叉粸禰闍㯶厵㖟錗鉔炸粐䂊諼䔍㳟㢑嶽鐷塙鳸賊菃㽗袸鋯㠕鑖怟诎淕臙罍偓咎鐓㡕缪㬸姯析旓赏樴嗵蚉齀魔韱睤蟏翅饖迱咏菥䃠镎嗝犊㼝姏陱瑐綝洪䐴娧䝎菎絁宂㹆皕铁疯䜽坊蟑嗧䡁菉哨㢔垖䕽蝣鐍眬廒甜禘禙㺷彶愌祚䨣媡蕮螡㩽犨炯强犉罵鮥啲埶㒷橴鵋㐃钛缎竄䦶擎饝虥圽幂斚叱䉩辇舝㒷从剀产碰僻硎醸鷕崃黁䪠噺璦ꁤ攢褉峉㡓晗爄喫橷峻㤝毭圵㺂㘔鳿躻㢛韱悑ꂂ畺䔎勜麡踣㐹冯妌馭驌虘繣畅羳聦竐䰶属桕拏䳣䮥蕂逆殴菚篫篨㮃垦蛏㕟䐴偏硓姘䒣潑鳔鄇佒摢阙嗹卜䆉䍰粺砪肮砎磌诔囯甛铔桅褳䆅斄窮䋀充苋鶆簳ꁻ䤥洍浈䈊同媫捽䩖騍澦㬫繂姻销鼋潺䕡䦡㐜䎊敀妽㶒鉩䑢捸釦咬汢䘙奇佉勔䠈嘿宀湎䄆堣丰䕲㢶瀯把䐑染㬡垕瀪绦璺賞蜰㫬镒慠㲄㩼秳莦㷓㼱腨㨟诞㩙鈐䣧䴨䁌㠞䏹遑轢酏儳逶楃洈蒇借剨㕝巄熈喯搴䳿碔䃔䙏䋯礙椧恞芖藁㣲密㹟㺢鴞贤塀臆备咟嶤袐鏺劇摥呜硅䬧夊纣凤礎㠴愍淋昺擜絃笖㶳觘夁約鴝夤餻祴䎸庼駭㐼綂藾羯凓㙤曾㚻襔㻳捖搈䝃般㙘賤㮇墅鵬騥䠪糃摬傈娶畩铫㰖忛磗窻梘䔁竪黻䟕苝暘镈醸曬婌泾厶騶敱唞坖嚂鎴髮㣥驲湰㠄樏㵱形麫泧愿濕遄ꀰ鉣軓赭鳩愋燡謨䤀铝䡷铄ꃽ跥銚丟筬韬蝝業拚綛猆䄾転䚚鋓麼䜽㪉蔉䌖旞鎮䫗度忪妀采㺜祘沔抾丁ꀉ撿㩪栂㐙熕奆釵蓊㦫锬徖㢣浸鷾鈾䁰㸊鲆瑇牙䐮伽绲㥭呠傻堇髀巾ꀲ嬳賁䉋鰈弮籵㢫凳厌雹鸃渤骮开僸恆遷豝乁臗㶪耠䯓ꃺ鐵靳䷺柔鐲㑭䯣盘術㻟骡脿騈㾶鳅㥖㦭覽袵㡑鼢㙓䚨䋹㗝芾泳脂㶍䋋㶖貖攣僪揳鯽炄郥㜣糁㳋熙荢䐪怂獢䐃騣閠鞋桃寷鸉嘃歷妨䢋呱盫䯈噞氓节㬣吆区佬琣惍扅㜵阾棐䏪齠疛環獂庐㲖㚞塌奔觧䢌䓋洦润瞄厛冮軤亶吗菲釥饗鰰皪娢塬恄壸瞞玼法鄳闠嫪壵詌嶯麓僯壥熘蔑枟䆿ꀤ襏䱃榿籙属籓孰慁椀妥䐯艆樥漓龬褑䱒䎉獁酅竎㪄ꁋ根㡀㖻竪鵁䙱䅯仈涰㺘䵟嬼橲甋䩝鍻躱䑂尧呷繭繬䫠睰荄诡䔿胪敁鹽校汣盘萲蠹䅶濸珋蝯蘯獛圬具噈鱜衃鮥痎含腰蔑裨锕䉑啤豓㓢㯵颦睛㱂菣襟歗瑽郹䶁嶩蔡鲃爻鱪䱘鵵趆蝭繯酁䡛榆屩欄蛇赳㡌戃岟㚅敾㱹䝏投仪枴鍪雩覕竒鱖㺩阩席晉麧篷辠䷾㻴卝戞篿鍴鹟砫䆇聉齯撋岳㐮垹嗻酄痏牆剁䂵縂滊蚐䐊貯眥岮汞廛鲆玴越怔嘹䯗喳钎灎勴䐌蓌潏傈䦺筟軦实㯭䳄澊辈銌翾䝉螊佾麐邆牘㲫铊㰐嗜鄻鞋䯙嬲昵姅鞆㓔幀䩰㦑燧痕黾姛䦤浻㵊栛湫㹊褒酎簲吞憸搌朲㖖䠟鹬隸玫䑪耍禓鵴䃽璭铟諘憍輚佉㩟閽㸯暐冻㗄碲埡鶆夊奚癫䫳蛹國䂱貒禢員㯭裮蹜珄䣆䬙倞痶㗏泅聞譊申哖區卡鶇䶮虶杂陙璾錬䧣鍛畴厗榟餓ꃤꂺ㦛畫伙譁巬弃鲟諜㕳䑪菲憠䭔䯰㹈罽霓苒迼㟸䎦䏘朳䖋衃晍栿禡瓱鰣蜈䎯䊭绥ꁱ归狭鰺佶单駉峢簷鄅䬾釡㶣蛤謊叿䷐坉眙太䉋盩翏鐛誙莝胈捍芧頷䖷劔崐有勂泡鋵黌我晚艿渰縍聤汛剦飒㹂騡娄魾餅鰉勲层㲴紛亍䠗䯜劘韬窝櫞肇嶥嘕爟鏝爿赘䐾茧睬䭋輸鍴㾱鶧鎵厬仸鴿㯪㕤䏂蘣㵾柩記䎋剂䌀崆焥笍觃丝娿跏㕀寏苠雇葡㲀蜩竃㪕攕馛鯲痂琠锒遉㓢阇獴漺槔躜墣畑荌鵯䳫䙘谾拁侀ꃉ㽠乚撅鯅闦酁饛䂴訞雩崄廠払侓鲱讉䍤渡傾㞹鲶曫啍珜䬉嗠举麕鄋邿硧籓棙䢫枫䣨吖㨧啜驢邩欃乧嫂礊魳䦃埍甉㔒蚴䣎㓭紕癕㢮妈㫣㒠羒肋吪短謞榌置綦㷚維黡辊木櫗諡诙琱庂噣䧌倁觜姩蛐酮偕㢠瘚䂎䐧因䵿焵完䏡琫喨䬡鑬禤垡㖓怯廏震糜㮩磛鮭䯭籸䠝詗磏浨蒑鶖䭔鈨蒋泹劇供涵缽㛢梮欱看沕作磏㳨諆㱏枅牽䯉鈋㽑泣㰩僐麬诞鶩諍鐱掋竡誘陈袄臊搇蓝㙑鷏ꂤ䃖㤃䠓鳐咱圼鮗䑾璳免涟璊摧禺鸼䧙峮囃裎㙍丕蝽䣠篆笘其岇汐薀綦惩舙縧較壞禾䣯燠觩㤶㻣灜冃䦝喐铻櫍胵箾㽮貌䝩ꄏ騑鞆藢檈饈啻絭礍㱓冺㚜铋駣姬㜻嗗贛䔊諑耸㗮跙卆邐邍泜軙塿㔨姩䴿藳簊㹥踯胫餯騡賷鴞㩧聁錨稫㴰㘝坯笏䈿殖濕鳟嚘饳數砼棶欈䱣䶃檠䁮晪牼籾鑩澳俫䣶莭碶蠩隦䧻㪈胃䈝闔标颛箘䖉爻搨諣㽺瞸戕眡耥机㢖堋椅胐鍎䛈办竃錧冡㳺泽懣厽敠悭廛擪䥚扤䥢劧㼉䖧荽䍲盫鶗錇鍆吚㘌歩軛妗繲叜泶䃃哷嚦鴨䧤㕓旧睻豀镫癶餹并䜡尚鐡禰濒介㦾肅芫怷愜浸玉蘴䶂炑鲪椄㪛躊潌亀怕努攝熍屜㨲夺勰㑼迨䐢袇䍲鈈筝脦犆訲敬厼沟㹑圣畟軯勅㒾譫巨竳奩筡㝕鏨暙矛䗁㽻䖐㠢阚猂炌䵉齄㒉仯䛡ꁊ衃鬈曢歠帘紴瀌绗尤铇䞹䙒魇煆㧭䏜饞釳殈傪鸚砊冷佋䅡鈅朔漶兏噾䬿媿䆌鰃蕔犰吲癔焸娏㿒竕貢噙則䰐镓臰钊剀躜擮堦䞆㾜絕䒘釩瑺㣁靏㩈豯窖髞㧳咊佰暺凷䓣㾚㝮棟户䩿歐钃䋬䮜倞银鿡鬪騭突燵譑兺穅湞獧㮋鄌踕竁匈簜瘭飿伣譨䑬窅瑰馥騶䥧㓚贌物俥蜯蝍红盉淉㭰縬廮捋暺䎑窓榿鲼扖棃ꂷ濛战䠙盰覣䫨桌礊烙䏮鈓灥豍侹亸㧒貎枤孵勪骿綧揪怏俉庪饸㲽惺懛傘愍蟱病坖㰭㪲謭㞉殔㻠唙䢚㶈葉錕宾涘秕擕㻝囗蒦囀劾墫㩩趞靕濊焓覟蜳憓䳍歘画䉥殓鎡㡣犳瑍湲䠥崒㳀㑷榐荼杺珦鸋龳匥旬㑥暊权鍥衊㕒辣勓虗龚垏士竹鴪䆡妡䖺库䎺讴枆凅䋍藞嚺憦缜㤷璷䲸夎㤗惂頗䬙粿撾饅㙈㚦俫骺夹餲痏璻荶䬈盈䙱骛諳䎱搲妸琐氪㸧紱訇壊笕溹谴謲艇訟蕄䵞彯漻俆嫓㒡䒶愔繁婯㤬疠㣭镱䕿寈偄加耮製㖅砻鑃糸㗔唍课扺㔯鰩鲭樟躎聁㽣險銔撺茭疓禫䩜邗窵碡抽況㟸劲㥓䧣䒑鄩鏂㯨蛺䤖暙簫烐慬㒇祤圈礴渭梹湈摝㵿慅取猨嘈傭豈罚円啇潵鳈搸䢥茵诓鑗縰许腐䗒鈙譂伟屻旌龾㔗娍祍俆秾榋㡂䷅带捺圤悴燊㜏㞵㝵蹬濁洇䤉暛薉驓䵃啄淲鰟㟝影㛥徯彺捣鍹破谅䌝爁掤扩禫腗㗳怴㒩ꂬ䀒桉贏礶丞弍㖅揄郊愔ꀄ恔攗褜楟禠杸陜遻㗝颺焽吳䀑槩䓰紺䞈㚾淎鋾䐈瘗耨浴詉攉磣餏霴䛆議膹鶪噤焪魼翿灨匪䦉瓆䓣暖卆薒孰䎂瓟淝攑鏭隝軫顱燾鞎紕人䞦䃘鋃嚳胷䠭䶧渶㳲绘貀蜵櫰辦驒拷版躹栣揩笋麜严䞺鄖蜆妪潼呝瓞㿥鴔瓕郺腺鞡渜怣譄乸䂇喇販㠔鹤䷦砾䥐坵玁碤㕍嫏蟸搓眵複㗏䝷菘湫辰僻䇞䇇鍉敦杚棕䍃䚴鱜㪾䅎昐遘臕侹裘憣禽薒且䥮庬疟䅶墧吷珊邜轓䤙綫巵磿䐛蛠嬹䚾騙䢲奀㙩璦曳䫰署藋矦孥蚇滹蝫莅釗䎡䆧熫䕚椈浛覓黯籓厪瞑潃坋蝥㫥旕褍確騶㥱濖忮裞漓繱怙琖ꃤ馽蜓兢赮歸辎曈耸擘㽮唯濆衺及陮慚峳褃隴徯㬅䞇㺇鸗线鼦津芘珃沬挏鶻殸魤㜴弉柽楻䪪匳姂ꀿ畫楒㜺鰿搪葦蝡邅賋磍蟮荕專嘢艘㣠㡰鶖還瑎㪦慙減茇鹟殣喹禈㷎买挏㡄㔱蕖崌金盼䪘鹶娘㬤僝最瘧羵卒炫㵂牑㻪輹侰餍鿆偃㸟宔㢂鲋幸墳䏻篳鯴蛗釕㤘䊷儤踃勘㔞鱫灄䅤壑攦坔執啙䣅磛街堙禗幦㞨梂㞵菨泯姊釕殹俉吨㣬誨赋㬑㐫ꃮ匼埚鐧幸熛烼败禇鏝墎䳆湑閨㘏叜曈䐕攘镽劲梃浹邧厈衼嘚擺㻡䒢悃柘瀲歀鼵蜱艊蛛叆阼爌鞒饔䏴葶尢姒㚐刜罺謸㜪枵瓏䤣櫅憦鮰蠋欷剋㳗訏鰸悀鞺䰘㳞剙嶓絷㨞解鞖輏啥茒签搚曛䪈慴蠱殉佢䇟杍㙰枕揌䝿肶栁周鏋鲻碖啙艚荣癍膊㬓麄蕶龉绪㠤㟕坈踗忎铳婜舾睝酆奊耯㚺䇛䗱粼舿甍雉輫鯢鄐䚄倓焺確滕稺古钳褔㑊嵖棺駂媥㛔䟙塳称羇渎䫫涇龇湛蛷破罾憊秎繋㑼㪹㷧菿㶴駂輒䃔持䍿䆴䌇䤙䁅敇輅㑧澶夹袄乀銴鸷喕涿䑐釷㛍巌裦椚熩䮑菖胃袙垺䑿釕碙惒蒄恻焂䁟絞峠㡰椠乊褫㸹䓕䁿搄鏶醢馐匃筗同碾绕忢矃杘楦鵍㮾䮆鏼㼅ꃪ榵䫒䰩潶醕嘈繪㴐鲪㚦䳾㘶䰴沒龹蚋㚓㻯拎蚟嵵烥跣䡋豺煻鹍㤈麬哆躿䴩婂䖎䦞海䑮铹戥箲珛嘌娫鉄糞㗜鿱䠝㶭䇠㭞困曯煸甪雬敹譓蝌㨢衭寕䬏㷍䦹䴃庽浾熺关攴䬘㷉哸㐶繿䯧蘘柨辊墓䂯蓞俼扃㧗㶏膼趟䚀謏瀺㬤㪕絳乛殛袱纽琈繥諅㫉鰅㐓㬽百枑蘚鍈鲦蓰䘜鼫痣鲣槛劮篢翥爍閭鯆蘋攁刃忲遧嗸訮珖䉛醻輒㶭棐恝仔䯖跚滋愘䍋諘㒎飕貍巸堻熡檍嶯侫揤埗㹻䊥掸檿竫兎嚏銲䵬泹硇㸧髍㣊鶯䪈瑠䯚呬瓇逗㷴劂舱閩㵦鯎砏鰴虋嗲㭼莕殖裳蓟視胑酝乁䀓怠缜基銨㘅䦬鿄橒洠庚迳㶂髞蚸鬲失攦橛仗罗籣㢆䛦梤鮀瑅俤妊㓯髴䤰揵坣䠥䪅㬋䧇糌狪薬緞搽殹垪㷈掺媎䱕䶶祄勊颐褣㙼枷㻈稱妭鎈頔焾鴪䥓䂭堌襵辐譌䥬聺㡝哝㜢䝦瓊謏刜鿷嘹㚌踐焧倩弰蜭弦赙瑯鷚姀渴愚駼敌熁鸉疞栚将鏫者軑虳皭穵桄耢頏䓫曾嚶蕌跆壇艑懍忯赪韺铺萫䝸姢罥镼拳敥骕色㕼褡㸀閇棅㓪眹祹䩜輼鬅饩栓藍恍譾㦍龑搲撏殧队魵䛶䧦撩䦰㖈䭔午靚菍匣爍䜐撑孲杶䪆镉䐌蟐㰻侎估香抬剦牭攌藟鴣㠽乯嗯眕䵕甔葚䏎滸両溈僥郆椂㯞鹋樐據鄌㢃倹鵚薹嵌䕅罘鮚檓赺畾蟚鶱拓嬡鐯妽璏鄘硘犧俗燨籃钙霏該傄肇䒻鐫鎥蓏殑幋琀層汍廟瑩咯珧籋㨍䁡飿櫀㷼鑗魄浙㧎谉寻鶨減蹚ꁚ寗葮㯲襠㤬䷾雀㕌侟萩鈷嘟蘑渽攽浿䪔䱹燒鶴过ꄈ伝鬖銆獢釱鳾耇讟㩽殹嘷䆞滐㷥顀啩媣諶靮臉怎䏥玙㕖礻龤皞熜妌撺䍘㾘昮䅨泱栝鲉䩤㐥圡濟蟽郳亢耯毴轼肑斲䃓螖㰆鎍枙玟摘鯿觼羐臃蟧澃濩耇钧㬱欼黣艩磞讑陏鿷姒幇䷈團绀閯亓鍖楼质妃㫼淕著闀嫖娃鈍䷤骑轮汉鱣俋模㓹泀锁牿轁㹤䌠龕她䞖惜鉋㡜鋿钺梱蛝秔䯋況忻槂煚钎橁眕泫荁遉宐瞏癌㟔䚐媑ꀰ溏猈拪㾇餾眷㔖觬坤螀栏䱻磇䛫䂠龶䀁彰栛苙㛵铜迶瘣䉳膡曞鲘阤齍櫧茹䵟颃虀左輣钆杄牐䐷瀵瀠懍銤普昒欞黚翌坃㸕枕楚㯑饗筃齈粆羊禙硿畱奒贫䘡㡳繣緓去秈渪轹餍顱畮徺䨮鈩唧㚁諘机㤾睰喼㧸椰麲垿躴鯛涼䍭䒻酈饩险欩嬠䚔鸔蒥粬裩䷍縼儣瓜枵樃紳旙吝㣹竘䨞䷤喴轠㶮㷺龾㵨䝁㹿㱩茕泗穷览狇悱拓笖杹䎀蚗邞妥㫙幺呿兜珅䢋靸楈骈䈧蜩焙䰁峂舚慤蛺壮䏹汕羭商褌洂炢嫛㟖右䞵紇迄霔茣釫窆䶌窑谺灮䉖泧䍈俇㚍崶䲂䗿姝浃佯䫠尙堌躇漈锫珚葍㟍䡧骶㾤䌣爄峻㸘㦏䧜㕠痸缉艐䇮䷮嗾脂嗿萜瑖㺑樳䙄俪姻崩㹏璈閃嶶椳痳ꃜ䏤䂯䦫銀兪䄒ꀶ䤓䄌跁䴨笥昿耄䎽规孨粲摯狴溢銱撻䞂㰫鸂謊悖䙜窈䶸笸㾟嗅渙褄㤄簱真鵟薸邤㓪持䝴驀瞍㡣旓饂艢鱥喞劂蠼㘈愨屃㮍鋿蕲舸歶簩夡詂觅餙歋盰囏寱䁢䦴僺㰥橁傰㰗蘉軚疻阃炯譪稢菹竌敪圲䵋鎬趞謣瓷潩餻㶺姝䷔铋蜀縶獠缙氯錰禜膝崨臖㙸楚翎祭凌驡懏舐襞椔偒飓薸㓐鰐䈈縨邎墧菭凲惰婑䚱梷趤屹祮多䙹睡锓漱受碍酒ꂪꁥ㣫䏫邟㵬乺嫆璻跘㗋陠揆憶綒䝘犨托趝帜啗穙袶鸝㮏茜憖臐裓㪅㑩逜慮纍㾎哤丈帀觬䟓寿宵㽪蹀㪛枢鶟宐疃山鶾珈綆磠䀇恫毾䯒鍖势揅㐖菧恍守圙䦬嵖訆㬯鼛埩䫛揭ꂁ迁䎬素㣕墘䓨黚㲰容蟒漊㔏濲璺磐陫锢㛑铯盪㟼獒㨑毑唼㴉躺譫煾峾趀兙诮窮歈鱛䋞甑蒵窘鮌閐夡畘韙廽陞㳞欴㾜駋䄌紑鶨硼臟搒䔲撐阇懐鋱䉬痹箇礜嗉褞㞮㗥瘪鳉唪擅䈤茡亄歈緶匓堡荕舏皋鐍魡䎔語頒䎮㠏氙㜾鿐嚛暧聧壩窝鼄㲅㒁瀊签蕁ꁑ㨬鯷㬵㳮愦瞈㛁爃珃㖓爾䅓揭侒钵䇃綻弳䮐罦戆汖鞂䈷颓ꁭ脒睕祠籁杝墓癔硖䕣䣝䚈弛嚑窩觏飐櫖狮攟蝇鞨犁曥痝趾悞樨諟鸨穙㡑滘䠜䀈郔瑌梈飰䙠嘧塁上䦃䫷䂵䗖斮乯厺㗼牮䇂敷㲼赅刑匙髎蝴ꁪ旍抙坓鋑焓櫝嚵㩤溯洈㯁蜹輀绉讘㣵芘䌃毺蓐茺㵎墝㲠莾㴪䰏敡济業齥䐓窲唪ꁜ鱗鼡䃯奼覗嬊跧嬑黚㤓ꄍ踝阳鯤繗鬸敍藞㛵鵏氰㢜饅昖䲳鶢礡尚鈃壎溢䡃翳塖琜䒽蕓們滗鰷橿㒠桊䲄鋑曄䨀俛䧕燇俙螁蹸嶦缵䰋业冥䞗㞳鰷椞鷰箁迡㛡涞㠭譏呲霕肷侼隞礔袪䒇獡襈夞冄鵻髂無淾䦠藅刻嗊膎渲䵙兔箮㡮暕砺㔪㡎䠹㣀觱頡喥搋銑㣊㬫鞙薝ꃺ䝓䦤䆷ꄇ䕆鿝蟲䡇㔌䔤蚙蔄矋鎹璔兤觜鞏陂蝀堅湙珚祺䕒羊噋壘迁豌簎鐈顷爔謽䒭庛䥭䣈烚钥糢硲揩嗹䬍赊柬鎿藸㕨穜筊諞絮氹欧蒁吁汽㰗㒹㯰㚌ꂻ翜搕冿敗拟㲿飋嘪䍦䉋劬㩜宗焞腌䢤䖟肶䡍䑊䓶稰鎨䧰墼䕖璕䭾砈習倀孾兼渫反爇羫䲑熧敓鏖䠠䑚㝹爌齚衶㭧㨼荐㲕胮㱮ꃯ弄踰躹鰘碫讹昭摞㭚禾㸢仧㶣秳飡慃䶣麳鋉渾括珚竳臄锎劘飣屓舏鏶匩毆勻㒌畚溪蚟足㯋讚傅渣鉧垼㕨飅㶩閿矪瑤㗍扌瘳䀿圿㫍悽爮㓼膲蔯先㓠棤頂驞荦㵼隕亍圵捨艾粀ꁄ趺㙑趣脇药敀ꃀ瓏醓䑜澄㭛癏㝙瞬㲩㻥䝭廓睅疅躹笭緈鹲猶粲韖垁鎟劕㣤㖌励鍈詽沸戄㮰顡鼽袯蠃䟭普蛁劢䤮譋紳讏䊠曰郱宏䞒䩶綱锲朐頞刲兯歎傗匍辸庰栀碏䷛釅筷胭顎赏覟缠輗釜猫㗴韉秷㿆咈㜮䢮澺跿沸憙祩箂鹨㨦鏼鄌鳨罹涿咐當惁黹籨嚌筶迪䧣㓒鄻纽䷲皼㰗轨坟㔆癳䕠虔籌㜜䵊轑茴㾗倹桀膦坿㦤䏤疡䙭濋倣糖饀厠灶阡澭隢蓘遹鿖沒艠勳嫓㮡燯馄筸苶示錓嗪颾犙堔䅧徽毁偠镁莧秫邪鉈盉奆㲧湹䎤ꂎ㯣ꀀ爎㐪讞㪩踮首谄怩紎侩鸔疩锼詡坍胂䖒䭢㷧ꀪ颷墍诼㔗蚊直粀痵䭺鿀漌籣壘㛾溠腓晁劻䬙嚽䧳譺焐繷㥶胓吪喇暺䩲抷裬䜊襴幙樲悵侐瀄御愶秅浤朂蝾飤呿痂圖鐯肛靋徵䧲婒䆃鑪獋契㴬㫞斍蘨缅㛮幬惙蕗㶛栶阀偦䧇褁繹曫蜷歌暄ꂊ妪棩平堋弻鬿燏岚㪀籿罐錢嬨羼賢摀䑶嗍窽䩱懧扸蘦枒挈䞨䓡熥齏㭋呵犅駂㜼颰颟卐螩㐮棹秠龌蔢鷷鶜鷻枲就独㝃偢篈醫満鸙霎䵄旐睏夎柣击绯捩菭絾鿅㴚薖鑧鐾圲㵅帋筭脑䬆傄媞邉鏡䜾嫷辇桘㪞䝣㮈螸焪瓾碁煳款犧煙饝䄅锒纮釈寯蝥試㑔务蔍豱鼾摺捚瘤㜹溸泘䡒瑅眂㾏㣎陗雔玒鎦蚃樈搧剎鷳住匈鷼轘溯兝觞竂憁衡蔥覥䝧啰齥拝镥䲺濈勺鏴口騀駻庎㙤腖栌伒醵㦜星䨹䵑眾㤏跃鉭䭶牰蜔鞝岃空隲巿墍岣廗绑陎昴肱朋䄯摴又燲襋衧虼桜㽗䓊劈蛄牍禔茽臩舖䀁嚦掘脏襇苤欻譎禎魓鋋悺掌蜈㕤篺㜇㜘嚬颮瑩捛㹯鬭鮳刼䜁㚈ꄕ䳋墱嫏圧誆廰剻墹晁稗㪊㚤䡻郉䋾㱝㞣儵璴䃪嚾罙䕍瑅啝渕䌍仗酚偙溁湣摞诇朣墪䜥誄壍痞膵沗䫦夯塛ꀖ㷭疛寸雪扏畊佈䷪簛䚀戫嶫孙悿㼿璢騽賑隱縧㳠藰圠䶳㐣郙殸濑赬鉿逈蓉㬔寽㽫䌧黛銮嫑䊼䢣枒色糷䒬俸䱇㺸萛缶䆮䀁谐嗦瞻贴瘽逰炥脦聒饳㵑搇茎裺鼌䐚碋釆愞䤟䝳唶䱺娿笔䝅撌烏鏫㤺篘蛕囬㱗鉨抠剡䰔桮㰋䭯壂踣豎仳㭌䋛逤涽鑜䃍裸盿㭦䮆芚醻燁嚄䊤櫮痐梙㜹偶桽鋻蛚䰢聞濧铔㶐皻渖箋瀘䣑鏨羭㥵缀㫉皸㙩屎飄礴瓑酯钋肜䴻茠焍穢鶽蘨㨡袁ꂫ嗮筄秈䳺㦛䯜䳟抻括䙩覩㓬瘺璬澢䟠䱛㬒揼ꄎ貞㠢溎壙獲薇戤䟞鲘崝䯼䲈㪵撾縘绩䴸姫蘉翜晘㤱䮊䳷焀嵣㚩䎗顡棪鼮箆饥幾䳱煽栀汹䀣䖑茾跓䪵駺䶓渏享㴫昷俋擇竍巉嚐鱭苟蹊话畝俰甹绑雧㕯ꀕ㣌䲶箺䩡锴㝹衱猠䑶鉑䠥珱及椛菻䃪椰䧻躐㢇躆喆繳䢍䠁敻颏䳳墀痉䤤踨楨启稓夺䕢㧶氁㑋䈩藎䆃阍緟隁乶靟殒蜨逳㝺鉉腭暒抨䢷譠鞦煥䢧鰑䴌䩾媴櫑喝棾钲醨汨馊枙核㑩雷唪㚽䕢筓㴵鷇慡豠䇹䁢訨笒誊爇僭鑢䇬饺櫜鋙嶡湦㱶㹍躯牕獃鲎偛鐨嵽淜隷㺩霽儨㿖懹繈浦豈凿禣鿞㯞䏠醦䆲䁊铸鞛䆮灟㑉脳鶈帪豮曙荽㩮鹁桙鱉錠㙁霧䈲儇璽锯誘嬌駰㙤ꀪ姅慕宥恕娬㴸鮫殐䗓齳償掷隄仲䗫罣洌飾䘫埂䉄谋㦎墨䄡鮝銬禺鷚蛠蠚誟㾒禘获勒魘㒅抶鉪㠾矆舃屙㩲錀狦䃅蜜掯湊䁔胎鈪鼫滍甑蘬冝鉬昤鑵㳸䬖呤现䎼孄籙慡㬬䘡遅鑪䬸儏ꀍ帖笇満窕準滻憢苣獈喐俟与帴汙艸餓剠抳仰㤍伹壴镪訬牔葑䕆湲㞮藼㲩萤趤憇菿帮䙟诞彨逼纗呪距責䰴鉅埒懢橺㣔㯨甖輚蓉堖㦺阤矩厀䵚饷鈖鼆䉭僂梋㯰簵㿏㣌鱄泟騥蝬僗輧坿簟簺䌪绷㷠恬禓暕帆鴈㣞㦤䅗㩘忿付垡㛲騏琳糋忐視䨒䗦秈皓嶓埯鞨佩䲭崒哫㣳㱋餣䥍為榍橴㛏㑐䲛犲鏽栧䇭鰇䓑搹荨淓锧䬎跩铔諕䨞㪽绹鸑京玾緥䈡蒼星吪姛廠㮮貄褞瓾峽煇譠礊訜瓩疶涫棼黝虲殼霝勍剁寺狃絵麞馅㼊磺粵菑蟽鳴籤迢驂㷜哩韠㫺牞燊鞇毤䖉積吊刜偒铦䅪䢥搥魚䝊栆鿚濄捭餆鰠聽斗攠礜麘錒覦堏㞤䖕寯埣堝喧佄㳮咆殊玄怯奋縫衬麲騒摄鄎㞖䷂佝爽騑䢟觥県禁㤋齶煼贑燿貿堫虵酻栻瞥谈鎧瞥菮㲏粖萎醑彆暨䃹挳㛿䓶噀妦焑央蛩郋䶼䰎砙浴雸袝橌㒛埄冋㕎賊嫼溗鼩鬓鈂篳拜躿轵萋㡣旜跁㬮鬆縼起汮㾞䬨薞毹㹠尪鵜侣勧㣺啝毽鹕䬖榚晓敻枯㷗菛筦桺茘籫祺磧䥍敾蓺篲唺騩煒習ꃉ暍鵙㱹㽓亊鏟䲈䣴斟畑䮐ꀞ完魟诨朧枌䌪䋋呌㝡瞤软趡姷谌䋘鮛湷蟐㱇㕊䩩谥谍䬕军跲箕幇朞褼䨳秷狔鲋㳤䡣㷾剷㙴揼燸寍㽃㟭㽌欤糅韝䏝鋡髢㐍㖔錐兠藆橦顋㯺膍鿱煟䓑䛂迍䰨豲腒溘瓻臱嚎卷菡貂磫颵帍诧锳劰媄䲆頭姳笗磵軧ꀄ䗜䖩垡妎昡稲伯誚䕍亻偌賩晝篩鈕攦姓碻齩驐曧䧤肝䂿㳁扁沷篣ꁜ辇軚趤䵒阽嚤㬝䶤輮熝乓螺趟橞嬫贁聞芈䞏靤堁䎻撻俰圚甴俁乸䘨蟠熉蘎䣔夼癐龰症㮉栒沦犷鷀峌䜕甯肗庸俕湆㩴㻪鱧匉㫢下髭褆㢖縖洷盶膓盍㯧䥻㧩觙䟱愔褎巉嚜祚詇蟋浀榔陮踎缻䧝力㬣熩䄪豖读釲呮踖営楪嬏㱀悉戩衍条䝚狡吋嗂鮈縖朗飧斳䫠垔胯㕤鶨䙥㻳䕤荨嬱渾翗䝀㴧䐙觽騎不嘟飌育㖋甏偖妷䙭誳携㥑轭䔬蝞賷薢茾賤孵尼涺郂䔈莯甄裴怌䷷軱夺㑶䚯趍钝藦蹩㿚諰黲漕収㼝灹搱㼾䁣诞䳒煌縃跙䚸韆跃徝䨈䧎㸭闧覷䠡㓩䖡㶑蓵䓠䊔㽺猺啀㹺慌䀀諡嗸㙱睂渣夯馔䣾䢷䃽裢茜佳椣瑄莋術磉熞㴽溳盽赠翸䋧调㚥袒绖低㿎炋晇瞷鋢曾䥘䃧儃獨䟔䅇蕣脃蓸怈氭囲䍛赜鱊損斨㟅斝鍜彚鏄鵎碢晖簇褂汉嫓㸲㭽䓟䇾魲㴃腰啢䱮睪壣䗌䎯㓅蔲焰聁䜗垨冫䶨嘄榆鑠䫅䗄䏫殥馹犩咮倂雄豎挟䴝珅嘎㚍凁㹧洲磝䕪惏鯙玳爣菑䓈糪㦡䫊㔐㗼膏鮱頕絪誵鄨貀傃㕻櫛㦀鶝紮雦塯㚯㷩䅂䪌䪉䩺㧰穁㩎秚斕䥴境䯞歩㺾齃有辸讠䍧力屔榐䢥兤㕖姺宖仸獨㑳帜某岠豾嬄䯃訵粴䛮鎑㴗䖾蒌䃑袝䯏顿憺褯壱趧㞹詭渧饐鍟叛缭贿魊钻鄦䗫韍䭢䟬咖凥蔊ꂽ忡䁏䖧媝入㸘檨鿇猹銄椩櫑䘴竨䀧䬀衩爵鴾及弎䉺㴣滷阢閄羳凚膧䮉矸扽铬闽琟㩦漞鎈聎试蘀壮ꁈ㠫釒麹䘰橼㴵孂吋髠懖毯㘄溔訩谓镊吷䐠疮䈫戆㞓離嫷趧䬣鮭朌胉㳥竉萅諮騼刢闚䵷際庒㡾煹楿㧼焋溽婚撴㻇幍畲總泷笩铑筌擊鼝㴴㓗㗯㑥轖浔輣摹㙪理搩逝㲱疧棰咪鷃鰌褛輁耚㾙腋燛䆖怈搮捖㬈蔫讫鸓朡鐉敲衳䊶䮹䗶㫷驛殅氧䇊撀乙㞽縲㨚留䌬烧宥搩䰰遖㻕㐥嘃帟仧䮧攍㪱涘塻㔰零㭺荴窆偎葿䷯隤䅟辤彦凜厚鱬姷盪剟䎆䣨孺棟旄杪㼷昱漜ꂖ牆坅拖㞖柍䖅窡莐柭緭鮯騝礟䯡蒈侻巏㭹醳榅䞐嬧扤䝢暱軩牳㒫催匓䓢㒻湮鼧乔䫵愉詇蠱糾㢅瀟梤桗纐㵤舥鄖䇿潶祲禹蚥綯毣爘䧼雒然踢着繋唸碷逧籤娔貍厂㱉砂孷霠㣘郈䵛涄卼橎笹磎嗆湍徤㜋髏㛚焄載芢妥墪慦唡㞂浢苏皐浹䅢爧蕞膤瘘㜺羗怭稀邿桘怜鹽鎙茍熲䪞憇鳺皾裡㞥㩭聅猋陬䐨史鑜躒澢硈䣼攎㨠穏榊質鄧僒鶕珑挸凓紪稍湽宵簫㶜擉僪萌㤦䤱裿䔺ꃣ㐱懍屟操㛉䧚髵勘礭䶧寙樜狠䡰囫瑕蹴瑅鈋㰤䔄柒诇贵溢䒜仯㲹丐蘳㪂莇跮痙鬗媑盟蓉䥠叐衺頥盾灵㳇勎㪮䰕肕譜㫈礤忖䍌肨油皉䞏䉂㚨懖浇在㯿㙉㐒櫨ꀔ㾻鸌䤄蕝睰踖䙋瓃葕欬瞁赂窜徬挦射唺狶鼧裕巭氊醡钹㫫漻㟍儁岋㭴醹嗡覔㔩氜踛荧䱃张缟㑲㔖蝫敶綖簍脼倨韪濂痕陧灙抦憽㖈跣浽蘒帍溜拞肷棕㽽㖣贄䝭懬弉㞈喤㤼㞿胛㾟筯餑定磪蘩䕮㪿㮷謠勌㖂擯皘檋懮䢺拇汚巛摡㼄粱㦎鐸殷鎭鋂餼䬪僀ꀖ䧻菍獉扟貣娕貧梡憫咩昼囅螝䟐痓䕻䔘象瞦癟絡笗䤨䢁万饼娸䨰瓳繯滦鼕躥䈘壨㛈䨆吣嶰楆娘緀譲銺酏㙍恺ꀕ舌飥煶樎巶鴉軵梀韦䜭萠懆镴㜂沶耾龫詤筠遱㴤墷禲墖坼螿䆛㭹泦䕮鵵鐠鞏滉眅蝐舋惁䙸僇㿸黻鋅䲺贰䩊陼潣堍䖚㨅䠟䄫轺茅洉㺠虤竨殠厊椺汖䬡蓍ꃮ虻矬杷銛普奷胾檄䩃咛淈飙妑亣訴對磅椸䫠䰊莙㫮籴覟臮錋纮緱颛蒳笐譄冨麸䀧濧鳘㐩旼羄䮡漓㦊狫䠻癢鞼僯垆架䤒哺蚰鎙侐䔚䅣斞纻䬲馾榽濂媳軆㔘㴞毺蔦翚䧞璫䢔丒揶嚽㾹岫成㰍梋蟹漵釈旘嵿茓狋博糣㼼貚琩蕑鉈赜風壨憀窙品㯷重熟㾳藻總鼭氠礌头㪄豢䨕匳聘紮鿸憛㭺茣赅尮鿮瞯瞼兜鵄咝寪嶶㻟瞣覀禕厾繍䈈㯨搅崜鸁淵弒㖾澡悽傿䅙鷒昹蜄赵檸嘑㿞䖄喱䮣驁䧈眴杕趧䊉訸尹桮証矢㝞鉮㣫泦䔏蝁鿕綡㑣䚟踿渾州㰣掂㒚櫺磢埯伾㩣袡氫錺碐焐螐㦎䜚隃㷣摎㳆㖾趿㶕禊鯠筰㚆滰象㥥䍟鈤虫枀畧㹗誂峢㱢䷎㣄楘餩㽼懎弥祅娎婒沜䄣䕩軡銲撲臒箹伒䩘蘴呯媂㳨吾艝鶁栆尜薀抭朳奲瞒瀞油妺䑏翼讱凳蹮鲕梥㩴碑兔㴛㜫ꁷ䨁滀蹁蛣笒记髐㿐噭竪竊㸗㒥ꁎ席鞻䃏䓘憩濁勉杆擂裓谍嚦䶑鱞䡆蹭䜶凢㽦簕岬嫦䘘綕觊䏡䓓戕㥔ꂡ䇁㭤鉰鱌㰘蹵踛艜齇瞊胿縚偹㚿僳祐纄踅佭霔弱潎菌蜾㶪膻誛祭㽊櫻䴵遐瘘于悁㫬㰉墍摎㪎豖婖蒆鑯愴蟐睟纙䨅潭謸珛舢黊曓愒㘋嘑䎶梗富裛珃䍽逐䄏䒮瑯熛潛甇鳄瘺销燖傈䛱揥頹銾䈙怾茟鑜娚㒳祸斣衦箋㙕孎䩤猒獑㛎忽䄊偯擖㯾硣㟇䩢莖犡䏛彶䧛算吉贘填莣䏩㵥䮉䐟驀愩㬄笺㺝㹚徲㞻ꄍ㨷䍦鎍瀧璽䵒靫佡犦趓縓侠覃久煒㬎亡哚㐴暷㥸凱咿䓏㿐私甮㺤繂凒䤘悬膑咉睫埦枱㳪翴梾㾌拈叫刵鷞勄䣎噵匟阢濫当联奅兛劬䆤氞醐彖㙵㲧骳妛䱥匁砹瑻兩瀥燋巉靆鱿攆㰤枓ꂅ汒栥䠠䋤岾㑹傷谋䖀病嫅魀譍洂窚殪㙲冂幥俧窸隌䔣粜䝃潾㒘戛锷翔㳝刾戝瓪䐍蔙郵阊撛脦䗓䝘鷺游僠䱬驽脚酸辚嚸㝜琛剚捊驄鈳儳䙎䲸衉䉨㜍䏓鳷漊秀朵群枨賝鰎纴堣瞾ꃀ䅏㨾崳簒槴燖鬫雝莘ꁑ痶㐨㪵㣟㸰幻踭焌各爮蜲劧婄侬鶻䉓扊轮訵珠䱛杮臽䃐臘笥幁浉㤑鱆乽䀮縖躂䀻槩䴢䇱綿銯镓颂优㻇鵒腬秭㽑郩愸嚮蟶篢㒎捩㧖呠菳檥䊹䛯撋鞼觺仁昊舌笼䋄婙挙納乶錢醵㒑洵䡆襀芋叠䄪之䠷苈拉煨猄夰賸㥥鿐鲂兴阐擰妬䬡帜腟䗪嗁铗邘邕釚眨鐓䔮錮鹱窽壬鶝憭䔩皨赞屢嵶收绫柛甏叼㳻綖琄作蓄䣵䛹稒薸詑鹭森羁䯖逮䟱煿呩䋷糰銒讱匰蛂䀎㩌掖晃ꁅ埐㟞䧒㛖邗霠湫锘咸廮覙黧軁搊曆夣齮挀蚆鏢㟠廂髴缏櫼䓻舝滛䉥嗐櫮礕䏥㔾㷐疠巚管赁龔趐饜膒騐䁘㼹㪻䏿酺彩枏ꂪ怊曕䋔歰硫獎䳫日㰌瀄銬皠䑒帠粴骿剻销鹔尼殭呓㔔竧魎鿖饰豬璄銙襀㝆議䈸㜳䠋賑㲄闡迬邵馉湨濈亐敇拡竤秚洃魧捧㧔崼琹猋鐟鬡壅滖譇鴎鍤骦㣓噕頎䴿邾嚱猗牑闅龵癛䭗硄㿪妼続鄵䬏趒踪抿灏竕祏䔺䓈轩笥釹甇蛓䊎稸蓚㽇掟冱䢮授濹馰㱃㟭眆劆埈鰞湔佇炫搱䇾䃖篚䓒蠝穘您则㷀觲禎垼础鄜貽褏胧銞糂䄊肾䦐豔谘坥皿橏㹓輟秆压粘錑䘴嶧禹歒㪾賱詼䧫屸咺蚲䫳罛䡦䰔䘿䥎圖㲴㜅典誝贒簃褞夥幤搛輼欱䷓匵鴿霋難赕梾喆餳沅篙㚂寚繆洹孯䡈甆権俏㸜幱澗簯闢湮䮚䐨烥疇鬇鄜样毸䱋㸏怬麝歗䏢蘊䏼暤蚜䈚讷趂媙課巣骶癦能炁䕾䛘杧遵巯㞛咳団袯䤯劜㙮叢䍋鱂汴鸪澛埈瀄騂莮䖮䋺卄挛潪嬵佅䭗緷繍鯞低炌䚶䀠挾㖍捃䀶䎜鉪搕胷鷬㻄疻鰴惣捅疹䌠鑲鑒頉笯㖧騫瓀鮅䥡闢縘腌攡憅调紖堹驑頞淈㬑朅侬㲊煶澃嶺酂瞾眢醔抾壹迁淟䚙䗑叜㔤汭䈹潺ꄃ㯹蓏㠍鿒嶛躘悠球㵈歴䟔虶駎盞躢奶怔鋾聑渚窊丸䃰鈻坲菧煬㲶揌瘶䰠䶜稫篞㶕蕹饢覡羧陳越芢磂黦藲ꂼ汃㡆弄酷蠂觍㼺胣玣繈䂦鮳䱼䃼鰁㵨惛蓌喊䜌䴶坼儲篧轫銯僦䟘爵溷渒狭纺螎䜰顅䈑慧鉏諃訾捒鮧慧䍿鴈蟖䫙䎴䐉媲懪褀挙鋅勫槲舭䯨㖺阖䥱苃袚鯽㣘仃䈵豺䩻諉䆻䖿萙撳瀏䕉犓䉲䨚㞓鷚䍭㳌骢䅕䏩專謔谅䛰鉲茶韜狗煩瓢禬廠癹栋㿭肄儍繇剾屰拸愙麉籨翤獺斉产嘞庲䌽毋㢋䐋䫚餃㲗洳艁傞訜罨硚木惊黑磷嶼摉嵏帮畾䌬壄鈟㬟䈤脋䪈䟬楐㟶蕾㕘䠟杌乷氛䶏㷆糏㒉茑埧稘盅兲偧嗰楩硳髿肻䭅椩㛀䅡简㭈鍛堨挣娑闁矵捰蝼萫缄舎㲶砋訡侒剏㨘揻邖伆閷犡毥踡斀䈀㲷溾㨺菕龮䷟雬澢䉻棽鮠暸齁卹痳㟖霜㲝煄韈轿䄌盦黭㥆䀟䗗愀迁桌㚐蓜龆䊡槰骊㫹嚑㲾莴㳒孒㰥搽䫜汴㣸滪祑䒢俳箑佥㢷㷑鸹練结洩隀蘐谼胼箹澹稽翣臌浝孶活㶬蛽匹憢獫辥㬅㮰絈缜阌檖㮔㢱嵸㗌螴瓈㨥鑼撾慴殟籧坑㵫笃跚硪鋐鏯饹韵簀䓴䛢鱆甋滆谻眩汵媂供罩测邳胸夻踪㿻賣䬂严㬸濠亮穎語䋄佋蠁蚬滓鞀嬳渽輏鉤魼迸聆莇昜㢔虓搃撅蓕㝻崶㱨㽞湳夬隯䝝諲諲暡樎㨲䐟堨廭畐滲䤫䮿鑽隲㑛螌䓿戃排䩳完䨝㘱夗㯲峝䦺㧌䢌緑抍萔䇰吳㴓蔝曢聭嫕㩆䜳耘爆紨片軦鞩䱡昁礆劬熼熖䮭㚣窒囜筫唖㐙黓瞗䂫䗒哧䑽䔂蝙獦㑋䍳䑣嶍歙迗閈莜坯盌篥䲣穡郈㒭叆鎖橐圖簈姂㴋珦敬䄒䜮驠僐皿虅黟褠䜏窌闆洞柀䥄鲴䃧䳢䋰䯔手㛔䞛穿䰫䨅匽檂㚢虥ꄃ醆摫蓴唞筤㺫䡇湾杭歝簃喟跚垽㯣蠜詴盼㚑䖛蟓眚㣐缧簱㰺约詩滐䴑䉡突钖䧄培屽聗奐䃠鑡裙崸㜈謍诇躌帆羭房䙊讷獆䤝淬傿跧価鎦譅釃涕煪匲懡龻濱戠鹙餷饐竒綳擽辨酤羚䵣夼譛䌘鵢鈔㫿受㱇䧩㿍䙛墋砫柱譝礞韒鮓裨茖孡䣂帥闝䇯譏褰甀巉䲍俺浐弔蛿銺跑炏覕榃変伂賸韈㽣䀇䤠盢佤䲇鰑䍽蟁畡纉肫彔㗟狃䠶汒嗃綟陵穀貶傢歼嫳聄豕烥镕绍溷守昦褳㾀攘韖惤䐙ꂫ痒騸㟑郮䮏䀜昴噎镍淁餔菏碘皲陾㧐㸪旹㚸码咞牫絰䊈趃豨稍孑㼩䀭䀂紁嶩戱劁舍徹囧鰆皩忸鰺㿂壍㔰惈破軴彽珻檤韉節㜈排鄸叡控缡㟦怖鐬㽖挷漧䢮鐏討纣棌鶲鴣䗲禭鷟戽级鮫箃薿䗱䒔賿揅猭俀ꁳ斃吨䋿涆屨袤䂿粁䨟痈擹頜憄砑歳匛徻殳懬汵妽艼脄嵅㠿蔖鶪摩盢䙼驯噂䥷鲝燜肚㴜璱粮㡗䡍䀂涯茩荲湈䍵躪蒗谨佸酎慶㳾㭺亻涸㪔供抭忕煙墶盽㺘矒庫ꁃ雺幪槨轟䲠洹膠碆餠惜䇔㮩趋锌渦鞃鯶釛鼁乡鵶赕紌聰䷘漩朄鼎茺蠃㶡异葩籆秫潖㓇沈爱杪逑炜证㑲辭立甠捇馞跭㦖颿涗叔䵤湘艰娬㫭踅挗琕鵬秨灆䒛峿垃䎠䎶撏䕠熄漉翃矂扈庱刪龳詘蜡鉔蝿鞲ꀭ踛䓻絍㢺纗㫩滸乍䭘䅨傮咷藲䟮齯稏䋢左瀀狈来箩浼瑻荢鍢蒾䯯轹島偑尽輭蘚栃歋瘇㧯毆鴺䋎昼䉗栘雟䀗瓰蘢癄诏溃冲詫㺇葖澶苶䬏轈啟槃肕鿇䱬紶䋑巫硊㡬蛣舜綊翉欻㣑甬朢㴖娯㚂惮悄挙儾䢫约濌䝃饬篼贾㫥琟孃查淜㬴㛟䨒䓕佀竕虻孟歉躐喩䘆覎瘼捇噪晁夤刓觇孼䴬搰㚫岆筰屃贇硕㶗拃霃鶠祋里枌嫮诹㘏㹞㶞莠諾麕漙㬲㬎歍㧝绉搧揮彯憬镟牲䪓徰劵湲攖䠽㼷珖㻜静茊驜䃲緐紃㮜㧌溙圡捶䥟唊悰辠钟饖㰨頱扂暥窀鱒秒櫧殰㚠猪請谂稪龶䥇羮璼钆瞙罱渣㸅苿鴨楾蘙祓嘕妳䇾㝆樜儋疽詢撔䰭䓊㕸䃨樛幭㝂锵對匴䧯氒䘄桉鳕贩豟恈佂蛄㢉褦塀㜬陳鈄登鰿艏䈴燑劻坥襩ꄂ庈啑嗪诇踀嶼郄峘狮飸頁詉傳捎䬱㾼箋鮅鳷寿詒㼀㨷衧屹㷠鞃艟䐥萠及䴒砐忰坙閃艛醫鈀臎㛄㖭苇皥㵋圿謃菒蘹徾蚅㘡䃴泘扥劽㡍瓓秜婙蔟䆠踉軎䧮ꄍ䥉䐓渮鿷躟鲪姠総袹踇绔讀栛着遯䠗荝欇䏕㭹㘻㝲鄎孛鹊䆮趵縳冝㖬楚㞘䮘騹珂㓚薖䲊費㵵哮棿筴䚤赪錈碍殴刕竆鴃襩鬣铬䂣㯉蕼瘽琾姃訆峷䲈膀缱蕩许觔张鹚䂫睗誛蕈䱧玤㿩褸嗚懛鍷㺑瞚跮赾冡铭琶辱䪋騈勓囘騆㓵觬僀駐孪掝壃怬䄍餧郻骑㩚㭎艛恴赠怜㩩闖䗧䫖黶蓻茠诔卤礗曨耩胈筵峵䳔耄枇㠓錚䋲选㕊未鮁㭛瀭餦䂆䀰㨊鄂ꂛ駘㒨㤐竊縻株蔛偓肤剮䰺荙鮳憠灙獫然叙䶥㠓㬦駁雭澩䦿孵裖捈竐㑥糸䕀㸲綇臢㤋韲鰞騪罽㢭榬郞䨺偾頛䔜撫曯䓿䜨跆纔薕伻翍冥瓟珺䴘嘖錖槁㼊白㬒䕘ꀎ㤮㙐噐ꄇ钟鰺㡹夶趡桴萋旷桏磇唌纍㸈少髥街熞跖啵㰤嘕娴豚鹰敗焹喵軺䥾硉䠨陧僆缰監枪䵇䛧鸿戜鉊劺鋕㞍㩜䨰痐箰硨昈菕褥茡镡唖樾磍諎䝒㴛屲塩㨡騌擴碹鯧喔缍霏拈搪祄厤䱠黕裈斓盯角賬㠴䪁鹷㺯芓辷轎曝燡䣴䫼胐碄匧競韔晿鬣㲷攄僱畳砺鿕鿿鰚砓曪駿䌤闂䎎顅瞶龻䑙愫咧豫鼻艦飓烹蛂黗腐褢散賈緃㚞鮓譻䁑粮䒲䘵掲溝邩䉊鰽黨猑餳彭泋耭鶴屲孽绁濯赠逿鴆豫煬浈㓣炞苓ꂯ彌㦍㨑柢蹣鸰倬䈃鉖駳㢷蒁䔀勥譑鶀䃂刽䔪䪕悉㦽簚䷦㣹馻隄䶱侴㙹耤嵫湖密㰷暔銒绛剕邼䦒䗢䭑凸䳥釚薃榱䭵䐵䮈灓髦㠙㠽唳娿彅阶樓嶯写䬓式汬熒惼瞯盲䑕㧴亶楈舊傹諑䋕穧珖嫜芮虣䓷ꄌ㨄僪斬挢隯燱耜吆㧉卸繒唵窽镶朅妀茀䯶邋攓幻鵯㻚睾䩕瓹鹭䙁跜蜺社羍鄑柁說烌㧫蒛鄖ꀮ攃色辈詃荛袂摲妡芫如苛淒龏䗰榷共㗪窳慴疞㤗戄离樾䵒睙簱谵黗穯蘿斖昬怦泅稹妎㥤墒㿒㵾䥋徦冶瞐炆怜圍塞覕迲爆硇柤跋噦蜟燡䯠濤姯䁽瞣描綽夛貛穫冱刄䶖龉旂㽾鸊䱔挊恍重䪵娾秠睚渪䵳蕸臃觩扔玹寧虀暌蕸紣趰骴讷旿獹熪糱鲞圹儫暰鴅漺㮩蹤飲憮䍱㹌鞘䯴㱵檏摣箇瓧姬蟐俎陊㖴锴䆣侙䄀麱產䓶焬艥悲攽忳翏䠞䃢霣氧耐偎姥嶧瀁唦聵盂捳䄝咋鰂錘䁋䬵舔贈狗棛咖䌍鰯醬熓ꃤ㳁晌覢囎䮲礎髼苫筛軇嵰䘡儜䇚亲珷构㪸痜愋䧋姛輘鎿㷤塗剮撷嚆忋甎簎犓㾦堏訾殶殟牞敢暱皆對㚪㬖劸䵈䰁坡䮮孄煆镰騋鴳擺隊棶鯵丢淇㼜暗醱踂䕆儆涏䓩㒄盷濔㬆㦺㔁㟬㙩乆租䶌㝉肹禉鍮綣侏覛㵳腘瓐䮭閇嬛璾䧖剆㡐阼誂谒燌鬀糌鶃韌捰喌攀痎㛣鹺玉混錣禤䩚ꀣ䩫壋創虊鮘噮琠㰞㴨䃽徛嶢䝬鹾坮曲㯀恫噧淓罩額痀䰰㾄龃鴽珂犸育獴稐嘲䣋璥縚䎸㳥蹙飒鷡劯醣㫹荌伦肭䪬睚敒驷琅內瑛傇㱁宴鐮绑呂豑眠劮㣉櫰墿卢儴痑㫥㞈㶌䮊䏷籧㼆化苆㾿苆ꄁ㟪榚㓫橼䓣鞖䨗㽏嫉縚掘灄䋲瓴䄮磀硁千熂䘕嬨㭈畧㵓題朕諑鋁驘搈泊穉䱄虢頌鎡䆒䅒䟸隆鬐锸崕㩽爹态亃邀㴡踔匷䖈僢楐犴冂凷刱瑟賉㛤羧捊惑忚藴忌蕪萅鉼撲掎㐪帶醌藔璁口枏䕊邇旤杰慁鲿滎媓珻忹科䬝耐堸ꃶ㯏鈊蠦恍䧆㙞䫛剎稡鱚䳾襇仫訁倓矍餪栳靌舶㜴㳄栾蜧臿籗筄鑖禧帟炜癦缗通烠㞷蟶喬韀湫蕀睂掟毂椓䨱狵剥扢葾賭㔡跶㟧嶆蚗蒒馡偩鷾屃薬詍賮䰅䆾㟚偀嫲礻䴐㻰賅恻巬蒐㳫䥄妔䉰璢觡蠊让䚅赭㜘蚮嬓壝骈䟭删黥䃼哎餴䃟竈哆䴋阚鈙疱䈾嵝蹙斌祻氊韏裥㷺竄槠ꄌ嫜㱺襝峂悤绖䀈顠䶧蠅熌邍䬰銢嬑ꃛ跛亯蘛歉羉㼯擒洢将镗痭雄竞䡸詏爇峲饭貔㘅奒澌鲔闀篆蘂梽䄦㫪洿䗛綆鉏轭鯊銢捕緬挿藋嗘農㥵籋鉪嚵豭狑豺粰巅俐齱䞢㰳暵㘔砺蹜铜䒚䫐楼壿䐄戝顀耋觋儱嚲愳紽蟎唬曷㵵䎴眡嚋䉡斡綹㬥䰯匠䃫歛雐騴藯剢䌂㱘郧馧惪㝔㩯灎䓢鲍坌㯀蒆鹶遶惕爎裩疤糚嶯䟓匛鸯蜻藯菬潇慺隫杽䖱苤㡛椪嚱煸闅㜑鶐馱㻯抄㠗牉樯㕑踆㳍肾戇树尞昹噬咊悤鿨缠獀祱鈐獵劂㨓掜淝嶳䬥㣬䱒与敇㡨碩㺲坆樦㵝義斉鮷榴衎抍䔏魮少邥緅㼎䉵鯤䏧齬枢騻䆕䇉楜嚏䳗蘤㞴椡擌欕霤旉䶇䞝勶滄淶昑鵃䪭蘤瑋䬋䩗鍟筸鮙藛㹷叐稜㞜㶛釯鐵㞟蹈顭鬥蓶虵庻玔嚲撷檍墜鰙蛅㑈鸧弰劃簖祯炁諍獑室㪽該寪謼睔砒㩩䤯漮媲蛜峪祦羉帀局蜧塶怎镣䍏洎䟍點彍嵽㽺挹躴籗蠝瘘䰒霌邗㲐鏪䳾裛旞㧪灟緮恠䜶䩪暲閨槽鹹汦雖䡌鵛蠧媮棌蓤搥妀俨彦㰣驭躹等㼱谔㶑黆㘴蝵卛敤篤䡮釶㣨蚕ꂒ䟠喟㯜聫膳様鏂镝嫲癤䟝票僯䏍鱃趇冣笒澼娆儢䙔翾觑賗垯蟾犅催鏝䩿餘騟趧俀镛喟㑖注嘷杂棟鱿襲䙲㬌恔柪漥谉凗鬰坷嗂冼柪辷馝所冒缰䷔㮰椟芠䧫猇螼蹘駇䦤塳柣狊尦叽諩锦㷺潕婬䒧钃䣪奩斁蠄媗问坤鲇湺鰏眒蜁毭鐯㭷狷虎畊潒ꀭ殾䙽統麡㞶琠賣愺擧韔蘾垒崓謃碇陞㕩媏㥳䡈姂鄀䵓莑粲䃣豙㮕䢅呉簃䍨㞖纲鯁鸹莆桿庾衪㘔胋漳蘥蠁膈㳌燸㘞得锈荵鑆涌闶谓䇋络崢袣膝貄痠楩咮遖蔂䫹骘蚇㐎樼䛘匑鬙䈬搴齨鬝䩍覫凾蒓鹎差鱻力贁麘曱鈽鏪裡雲郰酪㶫颀牜讇缈䱲鏑㑶竄頗鱀檟樈䲕菠㚢契橸牦鉏取镨篣㢿䪷禺夿嵈愻讪䄽舥㧿䑰欉兎旄漥偌鉦罱姀瓕帇胏䲋牣阇泆缵㧵鵨ꃢ冽薥畼舜䪼傡嵤濭蟒判噠権嚐騛鏗歼墚桯尼痝蔀暲眫㖀誴㰝鳶荂蛂磅笇㮲垦㣀葍騈㡫莍䮣闞䓄颅䆈萀赱㮨蒙蛩虛蘎訄揆愚䆩滺鎰䑿㢜柞氟粔䚩鼣鐀㤻䌐掱礀匀靿纝甤廌侩矒䊰娘寯欀碪餦㺪垺仒輼乍肖叚瞝㜇㒡胷髌秧檣辠豃篷纤㴩耧鲡張䇴䰬萣裌㤴鐳勈屿㧃僳䶯癌甝榕絥乚䄻繳襋醡鿋腕緧臕媲噎鎥烫鴧䇶鞾儖蓺獾姧刲崢徻䭷梧㜡桞塄醟銱嫒肹䊜椡鞹棷㘩綌飩餧慹莞䉾㕌諿㳣䣪㱈虱螥酳菼㹥菃䀄䛚镹䙉䑗刀䁒鉓洃翀簄馦粋翠䀎鍙濉況嗦弉継鵨糖寵銛輹䛥綡媂瑛椒㿵鹄圣蹍飼橓唚㹜殽縛儍詉瑁屼鑃袟壎䌬艧萄貴鸤䧵㻼卲唐㢪灛䆿笳䐴砚ꀟ毇䌓鵾䥟廅抔鏪軶柡䜖仓厹伷頙㝂欟俀曔蝙戎逐彅肻山䍣泌㰔䔏䁱㯉扮姍偏㿻疈矈獮㵯服䖍梷䡴矽茾攣野鮏錓祴菚冚兪钣鵕酖滬瞉碝鍉蹾䪓輧熊蜻懏瘷埮蛐远献苰㑈㴒偫鮇䲪㣩峿拱鉖俏丅䠾峺朦㨱臬鿐㟕槥檭聼螟䟼䢀断堶兤巶蹤蛿橱㫹薉螻礤䢚㵖䵵㙄瑃观语雅浵酲志冋岻㶍諽䠕鯇䋅咸騑靟蠽歰蕡㮣錽辋䑐註喘暈镧锯貇粸紮奭薹䛎罈儋䂯㰃嶗谟䗗䌲段䥔碾頡涝撱龞颗飳䄉位俦釕靍槴窵緪頗隺磠䤖亓ꁟ溏䷸䅝鄝ꃳ蒕䈬䜯痯緯彝簪铘淖奾㤟珰夼㪘呌㑺榣諿㤧竸㐔䑂矦粩衬拇㞕㝬筄杛排蜀氰敛崡葻㦭㻆㡓樓鯿绑鶴亱麷峷鱥㞧晠闯汹慛莳騡鐉搨罾捵篠罟頥舁濱勸劄㯞仰衒嵏跜馰崰較颺貨筱觏粶鷎㮷㤳㶗䆀湁癌卫鎯胣䭏惪瓊浗烋妺㟷咽㵧禅詒讙竷䔫靣蔟礖穃䕀纙暎㮇鱊邩䔜貦ꁿ婎㦯焢鋵洁㶭児䌲评縲ꀂ方蠈牅䨹比鑽䀹㣘櫛䏄䔄汘巅㶛䟫棋植駴㨍妺乒鷩盘蓦齕䤝罜懟领㲣䑄説頜䶽鿪蹁衾殜汛巯簸㫄鶛珓嗅憦鵴卖顟䧧鳨複犜ꁮ煬袺䤰㜬鎢㽃䛘䔟廐紉灟謀醠淯堃盐蘊捋啊虿䔴敋榮冨姰橉頥㟐榴霱䩘謉痂柴蘭岋絉㳹羆莒蘂䏀痛䌑欠倓貈蔾踜罿砇䰌篿饩䞞擂辁桪繜昭衄緍郡騁嘜膁㪦櫙韹瘬忹乴㾸棅㼀䟰镋㕧轾貊珤凰蹼铁鈈鰑廌齚㬯殖鹏豺飈貉蚼岷徠呍炸腵墁䏻膰篕扜睤煓嶘䩸ꄂ乄戴杆攡䝇䰠樆纖鴫囯湈㩺閠挭厊劊懎焎朹蚶爺䜶㵖傎兪櫈挕㨟㩯醶襧浌閝䕇㫻荻鱉囇鑂濫贸凲颀䬽秢漾䢎廋㫟䦕㛆䠓裆橸儸孜勿榸测竜墓包賻㾵域塤褺㼭剟幓猷搯㪒瀜宧慜偕髞蹃棱聤鱷䜔肯禒餩遏砐誛䙤讽䡒蔠譄龒㓅妅䰻䗚䯓㽁匤掅䚹柀䍁䚺彩䨉䅯跱㩒诱㖶齅䩕牫邫䎃爉裀抑冚鹒阩絼㙪艁襫骚韃鄃䁍餇瀿貁楙疡鬗陵硂與跨ꃐ燣歾據纄錠㱨戙ꃋ臘皉敯妙纴䴝壧得㛂㹯豊䂦淧袄瑦秥卾䈉瀩雡篱浆糸逘髦硿虠禫儝灁酉辉傁觚䣦倮鉠䇶嵉暺併発㵐兹玛饮焃痾㢏桇渉䤤硧守誸呭㻣岌摖丫輄淆熇睑謝跘䬉㷔蒩铤碛輿䲲窗㡸臬跊篦蛾躢室剩嵲掯猵搎䟱訚踱孢悚䞬䕂獛誁兣碓厩貍䱃槂夁䝓婩觍潩厗唆罺䮙餰嫳心鬚䒓䑍浀缆䶇㣌䑉軅酏塃崶䇫奕糨茕吭㝰睢灏宓齴嵼耩枋竷湜郔䙟鸤㝟櫥穂龻鮁衅龩銄餴䮆鬸㛜熉㘻臇叔䵂䝃挷巴㬾劙瞗襥䳬闽屈攖醺逋訌鳙热晞眕䦴陡眊旁鸗焃䡍䝰擤傮淐䔌䳅扫雌畭兲扸鬙落合龟呴厸騚鮚䃨㳖丌矾㼅闺签擺瑛撧㻻夻禦禱螋遪䮘訇漧竕䈞畸夆痑鴁䋜钡䶄䛇趢帷诨猢贩桎乫嫈琕艦锸㿢嶥盙驡粳蜔聼哦隯䮂狌約恶丝猿懖䶻磟絉漊顙䫙㲐葙鎏愫䌔耴罝㫕莩九鄅鋕亖㷋盺娥麟扏邍剣坮礼堌窢簝嬤㶝䞏赴暢䟜益蟇秄蔺㐣有矏匂粜涗㴟䆐煷雔眛靭迈繋㻇蒝轢穖菿䍓筥篝猗骊囱迶勐㼦ꁲ䄀蔈枔燑忼键䅩译薢靈摶尦琅醑賣籣懔㶻鏚櫸婞齶潇法胝䛠擜岻治鮪鱆踧顰㖎蘰䗇蠨繙騺惪䄤踆掶篗㧧硙䖑㴗暼蕻僫ꂌ塺怺鲶侗峤篵粌䩜䳩擣键筒䑨袓鐺啃䛎㾡獛㯋繃姉㡅㗟耿瓌葕䣯粍蕻鯮彷袑琁掱㩶傩㯁㬊抂磲铜鮱疮議缧㗮枱鏈㻩杄鶵菰亶蝔扻溼撒㓯䓵訷摼贺䱄辎䇗孴㣖臕㨘㖐蘅髞呙䄈耪韊堛蹘穧撴疘䵺烂詊䕊䍙㭩襊蔳苊䶆夯饌㫤懳柖鵴駃基皹乊鍱䩠䋩熴餛䳯懦骴䊎閙鄤梘忁卾腎藁摥栀攨胘敯櫪支岸象懎媌釙㮼粇䊀堦俑褬甋㢯枅䰯䳌笁历㣯项稉祕纓㧦衣㕘䌷㣃㿃施䬤躌鋥吱恷囟㵡昃筿猾芕磕跳馟踐崠㢵㡥䳕裝銨竬䆑䞱䃅急槶蚎綆往抟徥啑䢏䨩铗鑹䛸䡡攴㭏惝眆阒䇲莴鲌黇纇铟渃册庝祽䉲䦇ꂶ㪖煕譮駱鯷㛹軬嘙嗖絮倶鷢煕䂹竧卜蚬箷欁䑶爬扯庍霉瘉熸堔窯偂噐㵔尬變敤铥㟽㐏牛吋輯膯龼称钶鿌䡰䟙䋽扻貍癉耋䝍笽曕苉㒻腣捀茔憐䊚㨫匉寥羑蔓寞姌㹔鏴苔嚯祗掻䧸汤躩䠞缳鰠㘊閴㥬熥㠠㷈䔚珨姬ꃺ烒㣅噵躏ꁔ蕳獨藄蝞訰鑗㻭䋙鰹㻸鴤嚅鈙鞁鏣鯥僭苬开搣㬯晇鿠絨嘶搗瘅㢟軆倆阉獿㥏ꃓ权䢈帰达烸聽䞓㭗砉腐㟱䀦䅉騒屭聈偣㫭竕幏杦淐䙬鷬瓵吵瞺㜞笽鮿䥰桫皳鞒㲘䡁蕴䤸㰓筅䧰均㸶頝唆䊋琼㧶芷㽜凧旣梈熷鬻玃锞薚蔰㕨廊㶋㨱圜䕪漅肥譍輓㯄餮舎㙠㥄䓛圤鴓䳋廂葧儝灥䣱捴摅踳懇猑㑄蝦藲恈㜐揤训曢樯蚵䣓鋚䘁顪倾珮厸籤鏏鬸渻袉罀䓅朁薅鹮爯減鿗圜帩滟㜅劫橭殗硲䚆憲鞱獡猭酸邔㨒驏䤰㣼䤱爴䷴䁿隲皦趴䲽㵨譔㥎幛䥚䅝矼鴄跭簴䯤靷駸䋌㖫仃䂳潉荭㾄㝕暧猙戋坮騢鮂㓻䣍䷷桻㐢缮槸㬧啼秈湅娃豪萟吞䔪辙舧憵犴擱㓱汹叼䊿繚䉳ꃊ袘缐ꄊ榱鎳碤軱鑙㝔梑酜捖尚㯣洎氡䙣堆竃醒䧵嫉孨㻠蠓轼朇㬼銨颍湧鹰㶷駴顔僜䠟毤俧鹟㑞膃榭㬽傍㧚䧚鬨辭襕縞兄鱲詓笱肙痵佾昷㨋膆辁篱䚟乜穿疓惶黸樐墒鿛鿾咍䙡遷埉齨锁齄痒䇬魍皷鰄鱦杪螿䋡揁钒覶壐框麂蔢甚敕崎掾硲娯喢㴓㧨棱䍇桩㾴䚗漪㺺䴩䒭愔愷溉軦傅钭粳鯴㧠䤷桦嘿廎辥歜祖嗞裄湑䮬䏾鵄攒梓銒捇㖉冑蘀礇擑恚瀑搾浻薑継雳嘩捰䋑韮佊鸀灊愖友羏鎆䥮庰䦒绛晐钓駚筕灅叱綂䔚鲹䜧晕鹈扱啸䟟性䄛厠㑙繓䶁碒䊒計鷛鵰丝䆓輹溵嵿焬桸毲忸昐殌㲦蹣㣭罟踁鎹痀硞震暀潅瀆壔鷂阘榥飷忘祏盖补雖㖑隺銪閫禖靏䗕駿娙覧䪡巣呂尅呣紈手礭褿辇榡臣楫彸戁䄪媣茓缶菣颰輐堼㒹斠沗舆癜擺䖽傰䉡畋鷰殜蝄舥飸紜食萈㼇桟父軩烌雲渓沥挠鰒搑唯䊺疶涊懚堙蓻呺夗抈䉯䅀岮㢃䅼少匿糚䦽㷄㕞巀涇㑟㴝砶䱛檼裠酛牳蠶甅䂊茨㦼䮴鱸榮㴢䍹滏鄃䄊虎毇蒑餒艦魡䴔癵鰦繰倷亴槨洘旆泟絯呞炴罈噞鄽瓾蜕啄舰逸媨筢莅塵㳈噤钂準頄扑莨蓡斄䢑嶡ꀖ趪窵嶤桮櫜纨嶑霂澎㼹佼伕䀷秠萳䢬璹㛊鯜陉险䮨杚闭洟葝筵䡷雔蒟嶼翕嶷毁覲䰷殷滗寚灭锉槸慴䍫㖽䢌亣诘奝靚媥㩟篕葟带席滹䅕谵䙔鸑溳苣眈氉诎㽋䙴劌脉扎阾歚脭拏芓㮖躺㣅㶚怐硙䧦嶬萗怄䷯蹋䝜㒿蓽㾱弱饅售士囤椸嵒㧧㞘翳俀䛏楜㛲䓓憍泺㹂偳町䥭汗皷湓阆薐榉䅌騼秇㟺蟁橑矺娸胍禫姧糮炿䷓ꄓ杷硓柼蚃㳁䁢覗蜍蹳黮钊駆孭訋尾殿裛㞈镲修䍽怷膬韘豕ꀈ䢠ꄏ䃨遭㓳䭝㵿觋吚鿐攷楹㱢挌碚竐糽㱶懊灑葞㼆滄洼㮌挑朹㾢㙻淔䈡燇鳒憓隀笻㐯芀䚝䞶䮗帚蕋悈恧㡧邜猹䣄摵鬶邡淅銀䂥堮掩㤾嫆妖颖㨾庴耫鏓測寤䔠洀寚鐦脆殇购蒔廗咾当皷尗䑪楯㣑滢谲鑎謞亵傼刼匄㤍趽餘烿䙙畑幭孤賢圬樓㡩叮䫖㧯翛泽址鏠䦞㖙䐱怴茵瘅灙㿺盜聎恪枷㼳䍓㨩淂駶袹㷌呼熙䘁荐奔風捒蕗烞䈵疃㳣㴓龠忮數㡔㚒剳瘺耢孻曄寣剝㦗龱鄙鹪薶癎妴䴵壝䃶頝雫貣孓瞌佄欼鳦硎俴㝫计䱞㗸㣜顒薓㑺胤悝䩏襹㞳笄懆邭訆蝜聾䘂宷聗䨢鴄畛纟赞炄䬍㔬惺愴唅洀瀷嬛蒈垿廖㨺蔠鴥彤䒾䐰㤈茱镙䂄歽軩镟様跘㟹櫹㢭䷄鍶䄢墰偹㽸鑱勳缥掮矛㖤軦潴獼䓳貹䞛㼡搜鼶鐲㫇閍爲䳯綻儉檏芙䤲昤䋆梂埭勠蒎騇垹䚍唩緅畬䨊㥞璒蚞掅袥濭尮㣊蕃螯蔁睞㮑櫾圶闃菾必䥾嫚㠫䪀枮㘃鹟蜼既宵鉵䎃䢩蛟跴霩秞㖅淼䊜毫唲嘲玨矾䅟侖掾惔㧏鷯厺万齟悤惿邰葺羧毺㗗䠣鍺鴦䡭屹䇃呩殹禽䑂峒鰷赟緬㮻壕䧻疡犹烎㾡㜳㓂䡶驱鞑她ꂑ䡲璅蔑撖莊蜧谳暙硹崁莝蘥擴雊吲䨄㞁餤歺鱕噲镛减刪繑鄇懛䉜秈獘廴倞部钕蹹㾼㴷蝑檯噒暶刁䇝彏撴屝繯纖鎳綱则涴䩚䓓穦涟蒳䯈悑瀽僚彚荕窑儋槬晃䊱廁札䗃䤣綪腭珥壃殪惤荙縒贯嵞䏏㚕䭃庿乐跐璽䝪娫㯔鷨䫽䐤緛䅠溉斛靵媝嵑釸赫鉡瀲噠䩲臬裴鎶㦙幐璛䐏䄖身捩智鸭朩顊膮彯㫭㗬薩浞嗴坥虨涻巬蔩陚稴躈㖽䳚㱩咕鴬笁漾輂躒絤謁䀡謉嚁児㝢嵰省冕虚䅢寄飕孞瑠燪孧眵優螒粴宺㿂䨙㷜椉潴耠钂㮧犕䙽墛㲠䊧冊續㞔礁溃䩑煆䟗哮㧻錤䬱藚匲㾓磠掊轼䳓皙㭼麿㼆焼郣䣪倇韭薮蘛釷䚶峠虊塥迎魇筏繂䫌㬙摼詿邃帅輈緅僓菒蒱貎觷緱侟鱘襞曭枌泑钫橕䠟䷲饔聥禼夔陬靪塵韱㐹閪垍趐䗗苟㱫甖㫘䎢溊瘚韬黓犹烮淆夌鈧艅是䦄潅陞䪿栝揬越寴縖迼诡催別㭋傫駊㑿袖藨䬀勳䦯醙塙䜾汿䦟魅䏦麆溠舐蒮㴍们ꃑ侣甥㿦蓖熦㝚㰯芖塠訔嚇围徳挻皚釥㾜㻙饏史毻隭㔨珝軶熤䀿笼䬽绬蓯㽙竅聝籊穰殱䝸䶁䡻噪㩧餆㨴噚鯋哾晟鮰湇䭿騕楡膙聓睃磛蕳崗輙拠咓䨰朓㜰宂璽秇㹻鼄ꂸ瀂浈宖醇犇㬁蔼趩韃煨䑼ꃟ剶睅㘔廂歭彜浹龓䂁叓詟縏㜓㿩袐梻谄鵸峔僮䌓䳿拥賚塲唿欱瑎夊魘淮㥬嘌且荘䰊囡襏磺耠锠悓䦿檌輮炴贅爀祹棼欎遑㾬䷉軋橞頃䃶骲驰䋨齰栂灀幻噊臊㽽㼻壊䓋挃䱛㹖㼿舳䚳驾讲靘鈜㦰絢㒬學怌屆脐䩬朳紻慥鲦蠁皺硹嘝淬糦骹揲髃郞茽鐹埪妭圭黖閳䕹鰐䊲瘳㗷鳸䌭済㹆䩮帾粢鷵䤉惋䭝眻宒偈㗁骠悌溴馝輩诼砒敹嫥聫䠤ꃛ尉㨎枭聇昡滴爐炙逤礋凉㢼䘣鰔扟㡴㨎麓媽㟼缕炨䱃絆悉蹃㤬項㼞㨚㤖㕌臦宗珿蹓鮁誫嚋瓳奎犼惰廃味穈㕜茐煩㰕爩姾㤳哬㰓㪵眽龛璤辻圷虮鏾脏扁愯䔝亟鈄怒䴂胩贔駼䳡藌䫐㾏揠髳莼驵䈏济紧鏕頦電䚋毧鞿喕乐碤縅㿢靺㰸赠佰璀㩥釋㐶払瘰㜻喧焃袺潈㶔䛬㖶㝘蠌垁飛吇䐖齥䳔唦嶃潓㯰闶箽鷽烒幭㾦䐓鐓䰷敭鏫藃颼瘀袡攊䰨糃螔吊遹鋐雟毽樂䍙躐號䯖忓黍瓱㕃靦襗稀鎐馻仞䄆彍怅综槯欶䤼㨈䩯暧亘暗烜䖦熆佉讚擘犊䝒賏爀侂鴤形采霸䵒釨瀺方钉蓗儶鞱䔋䡤陨蝸夁聎靴媽窇㑧㯂辳䆵爲䦷廰䕛陊䴫猦㖻焂优㼷㺦屘瑦嗤囐瞙斐蚪眔鉏晹朠坋銡鵐䀙滬膝锚䇛㝼齋叾纺铷脏涳拁ꃬ埄䖇覢銂芙璟徖磘簆闬眤颗䴚櫹等弬漫䶭㓃坅批齆闚鎩犰髹䵂驘罎踖歞䃚噪歛䜓噠㤑猭纬觔㕶黉暕緌憣究黐㯉晾矀硻涩雋宅㚴䥀瀌汴㞟ꃣ谖鎪㟮弱豨原咦韻谠遜竇傣寑蓩徛蓖位龵妍䁗䩴绤弘䘸箑臆傫圝㔑鮄硎㟭釂痋直窃垏嚆赑塎曷䱈麶湕蟺䇉瀦嶢䯲櫾痎齓僔腂䧖㫆啶椏僬䕃碔硿杍鱒㕠稄闯濜語徔腦捧篢穙馄杇央揿瓍湋騚蟎響梤純顽綥㽌鰽喃㩰㸔鬪娞矒㠎狞礙鮭踘愜昽奔刑ꁖ颓㮡旒閧曲畋ꂎ畲娭炁隟泊劒槅躛褝䱧䓩倡鋜蒔邛瀨愃嚃鋞攖訁孀猒蠎䂻恕鞆䣣㸣䷱零庳鵢凂钂砬珲琂裖愁魚杻鮜㯟樊䣽鷜銆騠釥艎澥脐戵㗞崸鍃尉沢觫漗級另倨絺勛煃㙪匌沅悸铼䴢鬴汹喊磿鵌纅崝対鐪㳺徉䅗皭䌴䮗㾅猂辞鐝ꁶ鴫溦劻悶軳駈暘硕䖔閁陹敂蒘洊'.replace('ꄕ','丶').replace('ꄖ','丿')]for k in range(13)).to_bytes(33692,'little')[:33667],-15)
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
onesrc_data=data_files(onesrc_data,{'/onesrc/0/_/_/_/_/_/_/weights.npz':(0,40074)})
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
